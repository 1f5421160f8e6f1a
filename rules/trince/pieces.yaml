# yaml-language-server: $schema=../.schemas/trince/pieces.schema.json
# What the floors of layouts.yaml are built from, under the house rule `scenery`.
# The target of a piece's steps is whoever meets it, and `other` is whoever shoved them.
# A solid piece with no steps hurts as the wall does.

pillar:
  name: Pillar
  help: Blocks moves, sight and throws. A monster shoved against it is hurt as by the wall.
  sign: I
  art: broken_pillar
  blocks: [walks, sight]

pit:
  name: Pit
  help: Swallows a small monster that is shoved in. Anyone bigger loses 4 wounds on its edge, and a
    flier none.
  sign: O
  art: square_pit
  radius: 0.96
  flat: true
  blocks: [walks]
  swallows: true
  steps:
    - {do: hurt, wounds: 4, unmodified: true, showy: true}

brazier:
  name: Brazier
  help: Whoever is shoved into it loses 4 wounds by fire, which lights oil and stops regeneration.
  sign: B
  art: brazier
  radius: 0.6
  blocks: [walks]
  steps:
    - {do: hurt, wounds: 4, unmodified: true, fire: true}

spikes:
  name: Spikes
  help: 2 wounds for each square of them that is walked or slid onto. The mindless walk straight in.
  sign: ^
  art: floor_spikes
  radius: 0.96
  flat: true
  steps:
    - {do: hurt, wounds: 2, unmodified: true}

lever:
  name: Lever
  help: Drops every portcullis. Pull it for free from a square next to it, or shove a monster into it.
  sign: L
  art: lever
  radius: 0.4
  blocks: [walks]
  mechanism: lever

portcullis:
  name: Portcullis
  help: Hangs over this square. When the lever is thrown, whoever is under it loses 5 wounds.
  sign: H
  art: portcullis
  radius: 0.12
  mechanism: portcullis
  steps:
    - {do: hurt, wounds: 5, unmodified: true, showy: true}
