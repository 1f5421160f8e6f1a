# yaml-language-server: $schema=../.schemas/almurzani/wounds.schema.json
# The wound roll. A total beyond either end of the chart counts as that end.
dice: D6
chart:
  1: unhurt
  2-4: minor
  5-6: major
  7-8: permanent
  9+: death

toughness: 1        # taken off the roll for a natural toughness
defensive_gear: 1   # and for fine defensive gear

# For each kind of wound:
#   every, adds   the wound roll gets `adds` for every so many of them
#   hinders       what each takes off the modifier
#   descriptions  one is given to each new wound
minor:
  every: 2
  adds: 1
  hinders: 0
  descriptions: [a nicked brow, a split lip, a grazed flank, bruised ribs, a cut forearm,
                 a chipped horn, a scored thigh, a bloodied snout, a torn claw, a trodden tail,
                 a wrenched wrist, scraped scales]
major:
  every: 1
  adds: 1
  hinders: 1
  descriptions: [a cracked rib, a gashed thigh, a pierced shoulder, a broken jaw, a slashed belly,
                 a twisted knee, a deep cut to the arm, a ringing skull, a broken tail,
                 a crushed foot]
permanent:
  every: 1
  adds: 1
  hinders: 1
  descriptions: [a blinded eye, a lamed leg, a docked tail, a withered arm, a maimed hand,
                 a punctured lung, a crooked back, a shattered hip]

deaths: [is run through, is cut down, falls with a split skull, sinks to the sand and is still]
