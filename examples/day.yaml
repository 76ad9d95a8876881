name: The barrow road
sides:
  - name: Heroes
    members:
      - { starter: Brenna Holt, bennies: 3 }
      - { starter: Tam Quill, bennies: 3 }
      - { starter: Brother Odo, bennies: 3 }
  - name: Wolves
    morale: 50
    members:
      - { starter: Moor Wolf, count: 4 }
later:
  - name: Inside the barrow
    rest: 60
    distance: 6
    light: dim
    sides:
      - name: The dead
        members:
          - { starter: Barrow Skeleton, count: 5 }
