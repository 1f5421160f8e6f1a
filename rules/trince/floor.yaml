# yaml-language-server: $schema=../.schemas/trince/floor.schema.json
# The floor of Trince's Arena. The warrior starts at its middle, and each wall has a gate.

size: 8         # squares along each wall, from 7 to 12

# Hazards from hazards.yaml that lie there for the whole run. `at` is a column and a row, counting
# from 1 at the top left, as in:  - {hazard: fire, at: [2, 2]}
hazards: []
