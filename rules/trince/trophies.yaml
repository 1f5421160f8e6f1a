# yaml-language-server: $schema=../.schemas/trince/trophies.schema.json
# A house rule.

name: Trophies
help: "A natural 6 takes a part of the monster, and its weapon can be yours."

usual_parts: [leg, arm]   # for a monster that bodies.yaml knows by neither its id nor its art
points: 1                 # from the crowd, for a part taken from a monster that lives
most_lying: 4             # when more weapons lie on the sand, the oldest is raked away
