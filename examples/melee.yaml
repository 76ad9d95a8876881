name: Four against eight
tactics: plain
sides:
  - name: Wardens
    members:
      - &warden
        name: Ash
        bennies: 2
        statblock: |
          Warden (Wild Card)
          Attributes: Agility d8, Smarts d6, Spirit d8, Strength d8, Vigor d6
          Skills: Fighting d8
          Pace: 6; Parry: 6; Toughness: 7 (2)
          Gear: Blade (Str+d8)
      - { <<: *warden, name: Birch }
      - { <<: *warden, name: Cedar }
      - { <<: *warden, name: Dogwood }
  - name: Reavers
    members:
      - count: 8
        statblock: |
          Reaver
          Attributes: Agility d6, Smarts d4, Spirit d6, Strength d8, Vigor d8
          Skills: Fighting d8
          Pace: 6; Parry: 6; Toughness: 7 (1)
          Gear: Blade (Str+d8)
