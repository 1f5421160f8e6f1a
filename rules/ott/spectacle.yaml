# yaml-language-server: $schema=../.schemas/ott/spectacle.schema.json
# What Spectacle adds to Gladiator OTT alone. Lengths are in inches.

# With `footwork`, in place of the long move after a won push.
step_after_shove: 2

# With `footwork`, added to the roll to hit with a throw, which risks no blow in return.
throw: -1

# With `footwork`, the two fighters of a duel start no further apart than this.
duel_apart: 11

styles:
  name: Weapon styles
  help: Each weapon fights in its own way. The sword slashes, the hammer hurls, the flail sweeps, the axe cleaves and the spear flies.
  # A style adds to the chart in weapons.yaml.
  weapons:
    sword:
      adds:
        - {effect: lose_arm, faces: [3]}
    axe:
      adds:
        - {effect: lose_leg, faces: [5]}
      ignores: [shield, armour]
    hammer:
      adds:
        - {effect: knock_back, faces: [2]}
        - {effect: lose_leg, faces: [4, 5]}
      knock_back: 5
      aims: true
    spear:
      adds:
        - {effect: disarm, faces: [3]}
        - {effect: lose_leg, faces: [4]}
      throw: 1
    trident:
      throw: -1
    flail:
      adds:
        - {effect: lose_leg, faces: [4]}
      sweeps: true
