# yaml-language-server: $schema=../.schemas/trince/boons.schema.json
# A house rule.

name: Boons
help: "After each wave, pick one of three boons that last the run."
