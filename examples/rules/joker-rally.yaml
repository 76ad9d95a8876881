# yaml-language-server: $schema=../../rule-file.schema.json
name: Joker Rally
about: A Joker also clears Shaken.
rules:
  - on: joker
    when: { shaken: true }
    do:
      - clear: shaken
