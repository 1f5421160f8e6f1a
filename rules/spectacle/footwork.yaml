# yaml-language-server: $schema=../.schemas/spectacle/footwork.schema.json
# The house rule `footwork`, in Gladiator OTT and Warhammer-stat. Lengths are in inches.

name: Footwork
help: Circle your foe, aim your shoves, and corner them. Shoved bases cannon into one another.

places: 12
circle: 90
circle_on_one_leg: 45
aims: [15, 30]

cornered_within: 1
cornered_bonus: 1
opposite_from: 135

ott:
  shove: 3
  stalemate_shove: 1
  driven_back: 1

warhammer:
  shove: 3
  stalemate_shove: 1
  driven_back: 1
