# yaml-language-server: $schema=../../rule-file.schema.json
name: Cornered
about: A new Edge for those who fight best when hurt.
edges:
  - name: Cornered
    about: +1 Parry while Wounded
    requires: { rank: novice, traits: { Spirit: d6 } }
    rules:
      - when: { wounded: true }
        add: { parry: 1 }
