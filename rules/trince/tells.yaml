# yaml-language-server: $schema=../.schemas/trince/tells.schema.json
# A house rule. Its blows are in great_blows.yaml, who has which in routines.yaml, and what the
# crowd throws in throws.yaml.

name: Tells
help: Every monster shows what it will do next. Great blows and the crowd's missiles are marked a
  turn ahead, and hit whoever stands there, monsters too.

move_a_lunge: 3         # a plain attack lunges one square for each 3 of the monster's move
keeps_off: 4            # an archer stands no further off than this
steps_after_attack: 1   # of the warrior's move
turned_blow: 2          # the crowd's points for a monster that a great blow fells
most_monsters: 5        # nothing is summoned into an arena that holds so many

usual:                  # for a monster above level 1 that routines.yaml does not name
  shoots: [[volley], []]
  flies: [[swoop], []]
  fast: [[charge], [sweep], []]
  other: [[sweep], [slam], []]
