# yaml-language-server: $schema=../.schemas/arenas.schema.json
# great_oval.yaml explains the fields.

iron_gates:
  name: The Iron Gates
  about: A walled court with two portcullises. Mind who stands by the levers.
  width: 24
  depth: 17
  light: dusk
  terrain:
    far_left_wall: {kind: low_wall, at: [-5.2, -1.4], to: [-2.2, -3], radius: 0.25}
    far_right_wall: {kind: low_wall, at: [5.2, -1.4], to: [2.2, -3], radius: 0.25}
    near_left_wall: {kind: low_wall, at: [-5.2, 1.6], to: [-2.2, 3.2], radius: 0.25}
    near_right_wall: {kind: low_wall, at: [5.2, 1.6], to: [2.2, 3.2], radius: 0.25}
    far_gate: {kind: portcullis, at: [-1.9, -3], to: [1.9, -3], radius: 0.12, raised: yes}
    near_gate: {kind: portcullis, at: [-1.9, 3.2], to: [1.9, 3.2], radius: 0.12, raised: yes}
    left_lever: {kind: lever, at: [-7.4, 0.1], radius: 0.3, works: [far_gate, near_gate]}
    right_lever: {kind: lever, at: [7.4, 0.1], radius: 0.3, works: [far_gate, near_gate]}
    left_fire: {kind: brazier, at: [-2.9, 0.1], radius: 0.5}
    right_fire: {kind: brazier, at: [2.9, 0.1], radius: 0.5}
  perils: {chariot: 0, toppling_pillar: 2, cage: 2}
