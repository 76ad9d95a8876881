# wilddie saga simulate examples/saga/troll-bridge.yaml
range: 2
ambush: heroes
heroes:
  - name: Maren Voss
    agility: 5C
    dexterity: 4C
    endurance: 7A
    strength: 8B
    reason: 4D
    perception: 5C
    spirit: 5C
    presence: 7A
    quests: 8
    role: Knight
    weapons: [Long sword, Dagger]
    armour: Chain mail
    shield: Kite shield
  - name: Fenn Tarrow
    agility: 8A
    dexterity: 8A
    endurance: 5B
    strength: 6B
    reason: 5C
    perception: 8A
    spirit: 3D
    presence: 4C
    quests: 6
    role: Skirmisher
    weapons: [Short sword]
    offHand: Dagger
    armour: Leather armour
  - name: Sister Ilse
    agility: 4D
    dexterity: 5C
    endurance: 6C
    strength: 5C
    reason: 6C
    perception: 6B
    spirit: 8A
    presence: 6B
    quests: 5
    role: Healer
    weapons: [Mace]
    armour: Chain mail
    spheres: [healing]
foes:
  - name: Bridge troll
    coordination: 5
    physique: 20
    intellect: 4
    essence: 6
    weapon: heavy
    armour: medium
  - name: Goblin
    count: 3
    coordination: 6
    physique: 6
    intellect: 4
    essence: 3
    weapon: heavy
    armour: light
    reach: 1
