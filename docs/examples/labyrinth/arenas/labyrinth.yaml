# A place is [right, near]: inches from the middle of the sand. Left and far are below 0.

labyrinth:
  name: The Labyrinth
  about: Low walls wind round a pit, and a lever shuts the ways in.
  width: 26
  depth: 18
  light: dawn
  terrain:
    heart: {kind: spike_pit, at: [0, 0], radius: 1.1}
    far_wall: {kind: low_wall, at: [-4, -3], to: [4, -3], radius: 0.25}
    near_wall: {kind: low_wall, at: [-4, 3], to: [4, 3], radius: 0.25}
    left_gate: {kind: portcullis, at: [-4, -2.7], to: [-4, 2.7], radius: 0.12, raised: yes}
    right_gate: {kind: portcullis, at: [4, -2.7], to: [4, 2.7], radius: 0.12, raised: yes}
    left_wall: {kind: low_wall, at: [-7, -3.5], to: [-7, 1], radius: 0.25}
    right_wall: {kind: low_wall, at: [7, -1], to: [7, 3.5], radius: 0.25}
    left_pillar: {kind: pillar, at: [-7, 3.6], radius: 0.6}
    right_pillar: {kind: pillar, at: [7, -3.6], radius: 0.6}
    lever: {kind: lever, at: [2.4, 4.6], radius: 0.3, works: [left_gate, right_gate]}
