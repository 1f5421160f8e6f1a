# yaml-language-server: $schema=../.schemas/trince/gates.schema.json
# A house rule.

name: Choose the gate
help: "See what waits behind each gate and what it pays, and pick. Champions bar the way."
