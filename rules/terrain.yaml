# yaml-language-server: $schema=./.schemas/terrain.schema.json
# The kinds of terrain that the arenas of Gladiator OTT and Warhammer-stat are built from.
#
#   shape       round, or long: a long piece runs from its `at` to its `to`
#   blocks      any of walks, slides and throws
#   slows       2 makes each inch walked in it cost two of the move
#   pitfall     it hurts whoever is shoved into it, by this line of each mode's hazards.yaml
#   radius      of a piece that a `lay` step or the editor puts down
#   when        steps for whoever is shoved_in, enters it, or is in it at their turn_start
#   mechanism   it works as a lever, or as a portcullis

pillar:
  name: Pillar
  help: Stops moves, slides and throws.
  blocks: [walks, slides, throws]
  radius: 0.7
  art: pillar

low_wall:
  name: Low wall
  help: Stops moves and slides. Weapons fly over it.
  shape: long
  blocks: [walks, slides]
  radius: 0.25
  art: low_wall

spike_pit:
  name: Spike pit
  help: Nobody walks into it, but anyone can be shoved in.
  blocks: [walks, slides]
  pitfall: spike_pit
  radius: 1
  art: spike_pit

brazier:
  name: Brazier
  help: Nobody walks into it, but anyone can be shoved against it.
  blocks: [walks, slides]
  pitfall: brazier
  radius: 0.5
  art: brazier

lever:
  name: Lever
  help: Pulled in passing, once a turn. It raises or drops its portcullises.
  blocks: [walks, slides]
  mechanism: lever
  radius: 0.3
  art: lever

portcullis:
  name: Portcullis
  help: When down, it stops moves, slides and throws. A lever works it.
  shape: long
  blocks: [walks, slides, throws]
  mechanism: portcullis
  radius: 0.12
  art: portcullis

# What perils leave behind.

open_trapdoor:
  name: Open trapdoor
  help: Nobody walks into it, but anyone can be shoved in.
  blocks: [walks, slides]
  pitfall: spike_pit
  radius: 1
  art: open_trapdoor

burning_sand:
  name: Burning sand
  help: Walks go round it.
  radius: 1
  art: burning_sand
  when:
    enters:
      - do: harm
        chart: {1-2: no_effect, 3-4: disarm, 5-6: lose_leg}
        strength: 4

fallen_pillar:
  name: Fallen pillar
  help: Stops moves and slides. Weapons fly over it.
  shape: long
  blocks: [walks, slides]
  radius: 0.4
  art: fallen_pillar
