name: The captain and the fencer
tactics: plain
sides:
  - name: Captain
    members:
      - bennies: 3
        statblock: |
          Captain (Wild Card)
          Attributes: Agility d6, Smarts d6, Spirit d6, Strength d10, Vigor d8
          Skills: Fighting d8
          Pace: 6; Parry: 6; Toughness: 8 (2)
          Gear: Sabre (Str+d6)
  - name: Fencer
    members:
      - bennies: 3
        statblock: |
          Fencer (Wild Card)
          Attributes: Agility d10, Smarts d6, Spirit d8, Strength d6, Vigor d8
          Skills: Fighting d10
          Pace: 6; Parry: 7; Toughness: 6
          Gear: Blade (Str+d6)
