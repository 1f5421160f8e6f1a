# yaml-language-server: $schema=../.schemas/trince/layouts.schema.json
# The floors of the house rule `scenery`. Each is a square of 7 to 12 rows, stretched to fit the arena.
# The signs are those of pieces.yaml:
#   . sand   I pillar   O pit   B brazier   ^ spikes   L lever   H portcullis

four_pillars:
  name: Four pillars
  help: Put a pillar behind a monster, and shove.
  rows:
    - . . . . . . . .
    - . . . . . . . .
    - . . I . . I . .
    - . . . . . . . .
    - . . . . . . . .
    - . . I . . I . .
    - . . . . . . . .
    - . . . . . . . .

the_well:
  name: The well
  help: A hole in the middle, and two drains. Keep your foe between you and one of them.
  rows:
    - . . . . . . . .
    - . O . . . . . .
    - . . . . . . . .
    - . . . O O . . .
    - . . . O O . . .
    - . . . . . . . .
    - . . . . . . O .
    - . . . . . . . .

hearths:
  name: Hearths
  help: A fire in each quarter. A shove along a diagonal usually finds one.
  rows:
    - . . . . . . . .
    - . B . . . . B .
    - . . . . . . . .
    - . . . . B . . .
    - . . . . . . . .
    - . . . . . . . .
    - . B . . . . B .
    - . . . . . . . .

thorn_beds:
  name: Thorn beds
  help: A shove along a bed of spikes hurts at every square.
  rows:
    - . . . . . . . .
    - . ^ ^ . . ^ ^ .
    - . ^ . . . . ^ .
    - . . . . . . . .
    - . . . . . . . .
    - . ^ . . . . ^ .
    - . ^ ^ . . ^ ^ .
    - . . . . . . . .

gatehouse:
  name: The gatehouse
  help: A portcullis hangs inside each gate. Pull the lever before they step in.
  from_release: 2
  rows:
    - . . . H H . . .
    - . . . . . . . .
    - . . . . . . . .
    - H . . . L . . H
    - H . . . . . . H
    - . . . . . . . .
    - . . . . . . . .
    - . . . H H . . .

colonnade:
  name: The colonnade
  help: Two rows of pillars spoil a bowshot, and cut a charge short.
  from_release: 2
  rows:
    - . . . . . . . .
    - . . . . . . . .
    - . I . I . I . I
    - . . . . . . . .
    - . . . . . . . .
    - I . I . I . I .
    - . . . . . . . .
    - . . . . . . . .

the_bridge:
  name: The bridge
  help: A chasm with one crossing. Hold its end, and they come two at a time.
  from_release: 3
  rows:
    - . . . . . . . .
    - . . . . . . . .
    - O O O . . O O O
    - . . . . . . . .
    - . . . . . . . .
    - . . . . . . . .
    - . . ^ . . ^ . .
    - . . . . . . . .

the_keep:
  name: The keep
  help: Four walls with four doors. Inside, few can get at you at once.
  from_release: 3
  rows:
    - . . . . . . . .
    - . . . . . . . .
    - . . I I . I . .
    - . . . . . I . .
    - . . I . . . . .
    - . . I . I I . .
    - . . . . . . . .
    - . . . . . . . .

the_forge:
  name: The forge
  help: A furnace in the middle, and spikes in the corners. Circle it, and push inward.
  from_release: 3
  rows:
    - ^ ^ . . . . ^ ^
    - ^ . . . . . . ^
    - . . . . . . . .
    - . . . B B . . .
    - . . . B B . . .
    - . . . . . . . .
    - ^ . . . . . . ^
    - ^ ^ . . . . ^ ^

the_toll_gate:
  name: The toll gate
  help: The only way through the wall is under the portcullis. Wait by the lever.
  from_release: 4
  rows:
    - . . . . . . . .
    - . . . . . . . .
    - I I I H H I I I
    - . . . . . . . .
    - . . L . . . . .
    - . . . . . . . .
    - . . . . . . B .
    - . . . . . . . .

the_rift:
  name: The rift
  help: Pits run from corner to corner. Arrows cross them, and feet go round.
  from_release: 4
  rows:
    - . . . . . . . .
    - . . . . . . O .
    - . . . . . O . .
    - . . . . O . . .
    - . . . O . . . .
    - . . O . . . . .
    - . O . . . . . .
    - . . . . . . . .

the_gauntlet:
  name: The gauntlet
  help: A lane between spikes, with a fire at each side. Shove them off the path.
  from_release: 4
  rows:
    - . . . . . . . .
    - . . ^ . . ^ . .
    - . . ^ . . ^ . .
    - . B ^ . . ^ . .
    - . . ^ . . ^ B .
    - . . ^ . . ^ . .
    - . . ^ . . ^ . .
    - . . . . . . . .

crumbling_edge:
  name: The crumbling edge
  help: The corners have fallen in. Hold the middle, and push outward.
  from_release: 5
  rows:
    - O O O . . O O O
    - O O . . . . O O
    - O . . . . . . O
    - . . . . . . . .
    - . . . . . . . .
    - O . . . . . . O
    - O O . . . . O O
    - O O O . . O O O

the_two_jaws:
  name: The two jaws
  help: Two long portcullises, and the lever between them. Let them surround you, then pull it.
  from_release: 5
  rows:
    - . . . . . . . .
    - . . . . . . . .
    - . . H H H H . .
    - . B . . L . . .
    - . . . . . . B .
    - . . H H H H . .
    - . . . . . . . .
    - . . . . . . . .

the_ruin:
  name: The ruin
  help: A little of everything, and no two corners alike. Pick your ground.
  from_release: 6
  rows:
    - . . . . . . . .
    - . I I . . . O .
    - . I . . . . O .
    - . . . . ^ . . .
    - . . B . ^ . . .
    - . . . . . . I .
    - . O . . B . I .
    - . . . . . . . .
