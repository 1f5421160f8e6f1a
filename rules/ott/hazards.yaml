# yaml-language-server: $schema=../.schemas/ott/hazards.schema.json
# What terrain does to a fighter. The effects are those of weapons.yaml, but for knock_back.
# Shields and armour save as usual, and whoever shoved or pulled has the credit.

spike_pit:        # shoved into it
  1: no_effect
  2-3: lose_leg
  4-6: impale

brazier:          # shoved against it
  1-2: no_effect
  3-4: disarm
  5-6: lose_arm

portcullis:       # beneath it when it drops
  1: no_effect
  2: lose_arm
  3: lose_leg
  4-6: impale

wall:             # shoved into a wall, pillar or portcullis, with the house rule wall_slam
  1-3: no_effect
  4-5: disarm
  6: smash_head
