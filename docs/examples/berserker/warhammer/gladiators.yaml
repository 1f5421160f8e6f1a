# A ready-made gladiator for the set-up screen.
berserker:
  name: Berserker
  about: Finish him quickly, or not at all.
  takes: [hand_weapon, dagger, helmet, berserk]
