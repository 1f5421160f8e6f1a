# yaml-language-server: $schema=../.schemas/warhammer/gladiators.schema.json
# Ready-made gladiators. `takes` lists gear and skills, with the first weapon first, and `raises`
# the stats that are bought. The builder says so if a mod's prices put one over the points.

swordsman:
  name: Swordsman
  about: Two parries a round, behind a coat of bronze.
  takes: [sword, buckler, breastplate, greaves]

twin_blades:
  name: Twin Blades
  about: Strikes twice, and trusts to quick feet.
  takes: [sword, dagger, dodge]

lancer:
  name: Lancer
  about: Gets the first blow in, whoever charges, with both hands behind it.
  takes: [spear, light_armour, vambraces]

netter:
  name: Netter
  about: Tangles a second weapon, and stabs before it can be freed.
  takes: [trident, net, helmet]

bulwark:
  name: Bulwark
  about: Slow to strike, and hard to hurt.
  takes: [sword, large_shield, helmet]

headsman:
  name: Headsman
  about: Strikes last, but what lands goes through armour.
  takes: [two_hander, helmet]
