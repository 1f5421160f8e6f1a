# yaml-language-server: $schema=../.schemas/pits/pits.schema.json
# The pits: a career of Warhammer-stat duels. Gladiators are built and fight by rules/warhammer/.

days: 100             # unless the players choose another length. A stable fights one bout a day
stable_size: 4

experience:           # it is spent as building points. The dead get none
  winning: 1
  living: 1

training:
  most_over_start: 3  # no stat can be raised further than this over the starting profile
  highest: {a: 3}     # and these stats stop here

popularity:           # LD rises 1, and falls 1, for every so many
  wins: 3
  losses: 3

milestones:           # in wins
  own_attendant: 15
  any_attendant: 30
  overseer: 50        # the right to challenge the Overseer

rivals:               # styles.yaml says what they buy
  wins_at_start: [0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 6]   # one rival for each number
  offers: 3           # how many are offered to a gladiator, nearest in points spent first
  fair_within: 10     # the house brings in more, until no offer need be dearer by more points
  bouts_a_day: 1      # that they fight among themselves

# What a bout leaves on a fighter's page, by the stat that it lowered. Scars change no number.
scars:
  w: [A split brow, A notched ear, A broken nose, A scarred cheek, Two teeth gone, Crooked ribs,
      A furrowed scalp, A stitched shoulder]
  s: [A slashed forearm, A stiff elbow, Half a finger gone, A seamed wrist]
  m: [A gashed thigh, A clicking knee, A nicked heel, A scarred shin]
