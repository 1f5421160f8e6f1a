# yaml-language-server: $schema=../.schemas/trince/arena.schema.json
# The numbers of a run in Trince's Arena.

starting_items:
  [healing_potion, healing_potion, healing_potion, healing_potion, healing_potion, healing_potion]

event_on: 2             # an event die of this or less brings an event
release_on: 4           # in an empty arena, the next release comes on this or more

releases:               # each monster's level, or its id. Clearing the last line is a victory
  - [1]
  - [2]
  - [1, 1]
  - [1, 2]
  - [1, 1, 1]
  - [2, 2]
  - [3]
  - [1, 3]
  - [2, 3]
  - [1, 1, 2, 2]
endless_less: 4         # after those, the levels add up to the release's number less this,
endless_monsters: 6     # in no more than this many monsters,
endless_wounds: 1       # and each gets this many wounds for every level that does not fit
first_monster: goblin   # counts as "the last monster" until there has been one

fear_to_hit: -1         # against a foe whose test of fear was failed
flourish_to_hit: -1
disarm_to_hit: -1
disarm_effect: disarmed
pack_to_hit: 1          # for one of a pack, when another is next to its prey
flit: 2                 # squares that a flier draws off after attacking
charge: 2               # a move of this many squares into contact is a charge

round_cap: 1000         # no run lasts more turns
