# yaml-language-server: $schema=./.schemas/perils.schema.json
# The perils of Gladiator OTT and Warhammer-stat, with the house rule `perils`. Each is marked on
# the sand, and some turns later strikes whoever has the middle of their base on its mark.
#
#   weight     its share of the table; an arena's `perils` may give it another
#   shape      round, or a lane of some `length`; `radius` is half its width
#   turns      fighters' turns until it strikes, in a duel
#   scatters   inches that those caught slide first; off a lane, `toward` aside or along
#   steps      for each one caught. `harm` has a chart for OTT and a Strength for Warhammer-stat
#   leaves     a kind of terrain, which `lasts` so many rounds
#   releases   one of these beasts

trapdoor:
  name: Trapdoor
  help: The floor drops away, and there are spikes below.
  weight: 4
  turns: 2
  steps:
    - do: harm
      chart: {1: no_effect, 2-3: lose_leg, 4-6: impale}
      strength: 7
  leaves: open_trapdoor
  art: trapdoor
  sound: trapdoor

fire_vent:
  name: Fire vent
  help: A jet of flame from under the sand.
  weight: 2
  turns: 3
  steps:
    - do: harm
      chart: {1: disarm, 2-3: lose_arm, 4-6: lose_leg}
      strength: 5
  leaves: burning_sand
  lasts: 3
  art: fire_vent
  sound: fire_vent

chariot:
  name: Chariot
  help: It has scythes on its wheels, and stops for nobody.
  weight: 2
  shape: lane
  radius: 0.65
  length: 40
  turns: 3
  scatters: 2.5
  steps:
    - do: harm
      chart: {1: no_effect, 2-4: lose_leg, 5-6: lose_head}
      strength: 6
  art: chariot
  sound: chariot

swinging_log:
  name: Swinging log
  help: It sends a fighter flying, into whatever lies beyond.
  weight: 2
  shape: lane
  radius: 0.65
  length: 3
  turns: 2
  scatters: 4
  toward: along
  steps:
    - do: harm
      chart: {1-2: disarm, 3-4: lose_arm, 5-6: smash_head}
      strength: 5
  art: swinging_log
  sound: swinging_log

toppling_pillar:
  name: Toppling pillar
  help: It comes down along its mark.
  weight: 1
  shape: lane
  radius: 0.65
  length: 3.4
  turns: 3
  steps:
    - do: harm
      chart: {1: no_effect, 2: lose_arm, 3: lose_leg, 4-6: smash_head}
      strength: 8
  leaves: fallen_pillar
  lasts: 4
  art: cracked_pillar
  sound: topple

cage:
  name: Cage
  help: It comes up through the sand, and its gate rises.
  weight: 1
  radius: 1.2
  turns: 3
  scatters: 2.5
  releases: [boar, lion, bear]
  art: cage
  sound: chains
