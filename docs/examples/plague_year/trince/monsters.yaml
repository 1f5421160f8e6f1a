# A drawing is 400 by 400, faces right, and stands at (200, 360).

plague_toad:
  name: Plague toad
  art: art/plague_toad.svg
  level: 1              # so any release of level 1 may bring it
  move: 3
  weapon_skill: 2
  strength: 3
  toughness: 3
  wounds: 5
  gold: 40
  habits: [mindless]
  traits: [contagious]
