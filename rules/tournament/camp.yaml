# yaml-language-server: $schema=../.schemas/tournament/camp.schema.json
# The house rule Camp.
name: Camp
help: Before each bout, rest to heal, train for the rest of the tournament, or scout the opponent.

heals: 1      # major wounds that a rest heals, besides every minor one
# The ratings that training can raise.
trains: [strength, agility, experience, equipment, vigour]
