# A place is [right of, nearer than] the centre of the arena, in inches.

tar_pits:
  name: The Tar Pits
  about: The short way is the slow way. Shove them in, and throw while they wade.
  width: 24
  depth: 17
  light: dawn
  # The first two seats face each other across the tar. Any others come in by the gates.
  starts: [[-5, 0], [5, 0]]
  terrain:
    great_pit: {kind: tar_pit, at: [0, 0], radius: 2.4}
    far_pit: {kind: tar_pit, at: [5, -4], radius: 1.4}
    near_pit: {kind: tar_pit, at: [-5, 4], radius: 1.4}
    far_barrel: {kind: tar_barrel, at: [-2.5, -4.5], radius: 0.5}
    near_barrel: {kind: tar_barrel, at: [2.5, 4.5], radius: 0.5}
