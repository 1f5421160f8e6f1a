# yaml-language-server: $schema=../.schemas/trince/trophies.schema.json
# A house rule.

name: Trophies
help: "A natural 6 takes a part of the monster, and its weapon can be yours."
