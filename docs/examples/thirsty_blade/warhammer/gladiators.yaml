# A ready-made gladiator for the set-up screen.
leech:
  name: Leech
  about: Gets back what she takes.
  takes: [thirsty_blade, light_armour, helmet]
