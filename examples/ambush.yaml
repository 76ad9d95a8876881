name: Toll at the ford
distance: 18
sides:
  - name: Heroes
    members:
      - { starter: Brenna Holt, bennies: 3 }
      - { starter: Tam Quill, bennies: 3 }
      - { starter: Ysolde Marsh, bennies: 3 }
      - { starter: Brother Odo, bennies: 3 }
  - name: Bandits
    morale: 75
    members:
      - { starter: Bandit Chief }
      - { starter: Bandit, count: 4 }
      - { starter: Gunman, count: 2 }
      - { starter: Ash Priest, arrives: 2 }
