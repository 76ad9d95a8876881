# yaml-language-server: $schema=../../rule-file.schema.json
name: Tame Extras
about: An Extra's damage does not Ace.
rules:
  - when: { extra: true }
    set: { damageAces: false }
