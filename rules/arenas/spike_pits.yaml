# yaml-language-server: $schema=../.schemas/arenas.schema.json
# great_oval.yaml explains the fields.

spike_pits:
  name: The Spike Pits
  about: Five pits, and little room between them. A push can kill here.
  width: 24
  depth: 17
  light: dawn
  terrain:
    great_pit: {kind: spike_pit, at: [0, 0], radius: 1.6}
    far_left_pit: {kind: spike_pit, at: [-5.8, -2.6], radius: 1}
    far_right_pit: {kind: spike_pit, at: [5.8, -2.6], radius: 1}
    near_left_pit: {kind: spike_pit, at: [-5.8, 2.6], radius: 1}
    near_right_pit: {kind: spike_pit, at: [5.8, 2.6], radius: 1}
    far_wall: {kind: low_wall, at: [-1.8, -4.2], to: [1.8, -4.2], radius: 0.25}
    near_wall: {kind: low_wall, at: [-1.8, 4.2], to: [1.8, 4.2], radius: 0.25}
  perils: {trapdoor: 2, swinging_log: 4}
