# yaml-language-server: $schema=../.schemas/spectacle/footwork.schema.json
# The house rule `footwork`, in Gladiator OTT and Warhammer-stat. Lengths are in inches.

name: Footwork
help: Circle your foe, aim your shoves, and corner them. Shoved bases cannon into one another.

places: 12              # round a foe's base
circle: 90              # degrees either way, once a turn
circle_on_one_leg: 45
aims: [15, 30]          # degrees to either side of straight back

cornered_within: 1      # of a wall, a pillar or a hazard behind
cornered_bonus: 1       # to the attacker's roll
opposite_from: 135      # degrees between two enemies that also corner a fighter

ott:
  shove: 3              # the slide of a won shove
  stalemate_shove: 1    # and of one that ends in a stalemate
  driven_back: 1        # the ground given in a stalemate of blows

warhammer:
  shove: 3
  stalemate_shove: 1
  driven_back: 1
