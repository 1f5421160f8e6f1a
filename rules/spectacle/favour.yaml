# yaml-language-server: $schema=../.schemas/spectacle/favour.schema.json
# A house rule of Gladiator OTT and Warhammer-stat bouts.

name: Favour tokens
help: Bold deeds earn tokens from the crowd. Spend them on a better roll, a weapon or the next peril.

at_first: 1
most: 3

earns:
  limb: 1
  wound: 1
  kill: 1
  hazard: 1
  thrown_hit: 1
  flourish: 1
  stalemate: 1    # Warhammer-stat, so that two in heavy armour have something to break it with
hanging_back: 1
off_guard: 1

costs:
  cheer: 1
  gift: 2
  peril: 2
cheer: 1
loudest: 3        # the most that cheers add up to, or they would be a purse with no limit
