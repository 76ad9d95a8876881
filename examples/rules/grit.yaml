# yaml-language-server: $schema=../../rule-file.schema.json
name: Grit
about: Each hero has two Grit a night, and spends one as an action to roll Spirit and shed a Wound.
resources:
  - name: Grit
    amount: 2
    renews: night
actions:
  - name: Grit Your Teeth
    when: { wounded: true }
    cost: { Grit: 1 }
    roll: Spirit
    success:
      - wounds: -1
