# yaml-language-server: $schema=../.schemas/arenas.schema.json
# great_oval.yaml explains the fields.

ring_of_fire:
  name: The Ring of Fire
  about: A night fight among braziers, with low walls to throw over.
  width: 24
  depth: 17
  light: night
  terrain:
    left_fire: {kind: brazier, at: [-4.2, 0], radius: 0.5}
    right_fire: {kind: brazier, at: [4.2, 0], radius: 0.5}
    far_left_fire: {kind: brazier, at: [-2.1, -3.4], radius: 0.5}
    far_right_fire: {kind: brazier, at: [2.1, -3.4], radius: 0.5}
    near_left_fire: {kind: brazier, at: [-2.1, 3.4], radius: 0.5}
    near_right_fire: {kind: brazier, at: [2.1, 3.4], radius: 0.5}
    far_left_wall: {kind: low_wall, at: [-7.6, -1.6], to: [-5.4, -3.6], radius: 0.25}
    far_right_wall: {kind: low_wall, at: [7.6, -1.6], to: [5.4, -3.6], radius: 0.25}
    near_left_wall: {kind: low_wall, at: [-7.6, 1.6], to: [-5.4, 3.6], radius: 0.25}
    near_right_wall: {kind: low_wall, at: [7.6, 1.6], to: [5.4, 3.6], radius: 0.25}
  perils: {trapdoor: 2, fire_vent: 4}
