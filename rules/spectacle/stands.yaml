# yaml-language-server: $schema=../.schemas/spectacle/stands.schema.json
# A house rule of Gladiator OTT and Warhammer-stat bouts.

name: The stands
help: A fallen player keeps their turn, backs a survivor, and meddles from the crowd.

least_seats: 3
favour: 1
