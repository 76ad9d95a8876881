# yaml-language-server: $schema=../../rule-file.schema.json
name: Big Raises
about: A hit with a raise adds a d8 of damage, not a d6.
set:
  raiseDie: d8
