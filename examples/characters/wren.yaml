name: Wren Alder
wildCard: true
attributes:
  agility: d8
  smarts: d4
  spirit: d6
  strength: d8
  vigor: d8
skills:
  Athletics: d8
  Stealth: d6
  Common Knowledge: d4
  Notice: d6
  Persuasion: d4
  Fighting: d8
  Shooting: d8
  Intimidation: d6
  Repair: d4
pace: 5
runningDie: d4
parry: 6
toughness: 10
armor: 3
size: 1
rank: seasoned
advances: 4
ancestry: Dwarf
edges:
  - name: Brawny
  - name: Nerves of Steel
  - name: Quick
  - name: Frenzy
hindrances:
  - name: Heroic
    detail: Major
  - name: Loyal
    detail: Minor
  - name: Stubborn
    detail: Minor
abilities:
  - name: Low Light Vision
powers: []
weapons:
  - name: Battle Axe
    damage: Str+d8
    minStrength: d8
armors:
  - name: Chain Shirt
    armor: 3
    covers: [torso, arms]
    minStrength: d8
gear:
  - Rope
notes: []
history:
  - edge:
      name: Quick
  - attribute: strength
  - skills:
      - Stealth
      - Shooting
  - edge:
      name: Frenzy
