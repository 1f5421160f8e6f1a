# yaml-language-server: $schema=../.schemas/arenas.schema.json
# An arena is an oval of sand, measured in inches. A place is [right of, nearer than] its centre.
#
# Each piece of terrain has a name of your choosing, a kind, a place and a radius:
#   pillar       stops moves, slides and throws
#   low_wall     runs from `at` to `to`; stops moves and slides
#   spike_pit    rolls on its chart against whoever is shoved into it
#   brazier      the same
#   portcullis   runs from `at` to `to`; `raised: yes` starts it open
#   lever        `works` lists the portcullises that it raises and drops
#
# A piece with `only_with` is there only with that house rule. An arena's `perils` gives any of
# ../perils.yaml another weight, as in `perils: {chariot: 0}`.

great_oval:
  name: The Great Oval
  about: Open sand and four pillars. The usual arena.
  width: 24
  depth: 17
  light: noon       # or dawn, dusk, night
  terrain:
    far_left: {kind: pillar, at: [-5.6, -2.2], radius: 0.7}
    far_right: {kind: pillar, at: [2.6, -3.8], radius: 0.7}
    near_left: {kind: pillar, at: [-2.6, 3.8], radius: 0.7}
    near_right: {kind: pillar, at: [5.6, 2.2], radius: 0.7}
    perils_far_pit: {kind: spike_pit, at: [-2.2, -3], radius: 0.9, only_with: perils}
    perils_near_pit: {kind: spike_pit, at: [2.2, 3], radius: 0.9, only_with: perils}
    perils_left_fire: {kind: brazier, at: [-4.5, 2], radius: 0.5, only_with: perils}
    perils_right_fire: {kind: brazier, at: [4.5, -2], radius: 0.5, only_with: perils}
