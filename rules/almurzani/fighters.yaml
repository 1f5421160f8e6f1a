# yaml-language-server: $schema=../.schemas/almurzani/fighters.schema.json
# The fighters who come with the game. A tournament takes its rivals from the top down.
#   ratings   each from 0 to 4; one that is left out is the usual one
#   traits    from traits.yaml
#   looks     from looks.yaml
#   deals     the fate that they pick after a major victory, when a bot plays them:
#             unhurt, minor, major, permanent or death. Without it, they follow their mood.
# A fighter in this file need not fit the points of building.yaml.

zorai:
  name: Zorai the Massive
  about: A huge saurian war veteran, who has come through two Almurzanis behind a wall of a shield.
  ratings: {size: 4, strength: 4, agility: 1, experience: 3, equipment: 3, vigour: 3}
  traits: [defensive_style]
  looks: [saurian, green_scales, hammer, large_shield, full_plate]
  deals: minor

rize:
  name: Rize
  about: A young red-eyed kobold, scarred on muzzle and left arm. Three years a fighter, and still green.
  ratings: {size: 1, strength: 2, agility: 3, experience: 0, equipment: 1, vigour: 3}
  traits: [unorthodox_style]
  looks: [kobold, brown_scales, sword, buckler, shoulder_pads]
  deals: unhurt

riik:
  name: Riik
  about: A cocky, scarred cobold who has seen one Almurzani, and carries the Elijur.
  ratings: {size: 2, strength: 3, agility: 2, experience: 2, equipment: 3, vigour: 3}
  traits: [cocky]
  looks: [cobold, bright_scales, elijur, helmet]
  deals: major

juil:
  name: Juil
  about: An old kobold legionary and former champion, rich in experience and short of breath.
  ratings: {size: 1, strength: 2, agility: 3, experience: 4, equipment: 3, vigour: 0}
  traits: [legion_drill]
  looks: [kobold, faded_scales, sword, dagger, leather_and_plate]
  deals: unhurt

bloodaxe:
  name: Old Bloodaxe
  about: A grey-jawed cobold who has never been known to spare anyone.
  ratings: {size: 2, strength: 4, agility: 0, experience: 4, equipment: 2, vigour: 0}
  traits: [furious_style, stiff_joints, thick_hide]
  looks: [cobold, crimson_scales, axe, leather]
  deals: death

sekka:
  name: Sekka Quicktail
  about: A kobold rope dancer, who took up the spear on a wager.
  ratings: {size: 0, strength: 1, agility: 4, experience: 2, equipment: 2, vigour: 4}
  traits: [dancing_style]
  looks: [kobold, ochre_scales, spear]

ommu:
  name: Ommu the Wall
  about: A saurian quarry hand. Things bounce off.
  ratings: {size: 4, strength: 4, agility: 0, experience: 0, equipment: 1, vigour: 4}
  traits: [thick_hide]
  looks: [saurian, slate_scales, hammer, shoulder_pads]
  deals: unhurt

tavvik:
  name: Tavvik the Gilded
  about: A cobold merchant’s heir, in the best that money can buy.
  ratings: {size: 2, strength: 2, agility: 2, experience: 1, equipment: 4, vigour: 2}
  traits: [defensive_style, faint_heart, fine_armour]
  looks: [cobold, ochre_scales, sword, shield, helmet, full_plate]
  deals: minor

nyss:
  name: Nyss of the Reeds
  about: A kobold eel fisher, patient with net and trident.
  ratings: {size: 1, strength: 2, agility: 4, experience: 2, equipment: 1, vigour: 3}
  traits: [unorthodox_style]
  looks: [kobold, green_scales, trident, net]

harrak:
  name: Harrak Redmaw
  about: A saurian raider, who fights for a pardon.
  ratings: {size: 3, strength: 4, agility: 2, experience: 2, equipment: 1, vigour: 2}
  traits: [furious_style, hot_headed]
  looks: [saurian, crimson_scales, axe, shoulder_pads]
  deals: permanent

ilvo:
  name: Ilvo the Sergeant
  about: A cobold who has drilled half of the field, and regrets it.
  ratings: {size: 2, strength: 2, agility: 1, experience: 3, equipment: 3, vigour: 2}
  traits: [legion_drill]
  looks: [cobold, slate_scales, spear, large_shield, helmet, leather]
  deals: minor

pikk:
  name: Pikk
  about: The smallest kobold ever to enter, and the angriest.
  ratings: {size: 0, strength: 2, agility: 4, experience: 1, equipment: 3, vigour: 4}
  traits: [furious_style, hot_headed]
  looks: [kobold, crimson_scales, axe, dagger, helmet]
  deals: major

ussara:
  name: Ussara the Elder
  about: A saurian temple guard, whose eyes are failing.
  ratings: {size: 3, strength: 3, agility: 1, experience: 4, equipment: 3, vigour: 1}
  traits: [defensive_style, half_blind]
  looks: [saurian, faded_scales, glaive, leather]
  deals: unhurt

dromm:
  name: Dromm Ironbelly
  about: A cobold smith, in armour from the family forge.
  ratings: {size: 2, strength: 4, agility: 0, experience: 1, equipment: 3, vigour: 1}
  traits: [thick_hide, fine_armour]
  looks: [cobold, brown_scales, flail, shield, leather_and_plate]

veshi:
  name: Veshi Two-Knives
  about: A kobold of the back streets, who gives no other name.
  ratings: {size: 1, strength: 2, agility: 4, experience: 3, equipment: 2, vigour: 2}
  traits: [dancing_style, cocky]
  looks: [kobold, slate_scales, sword, dagger, leather]
  deals: permanent

koth:
  name: Koth the Young
  about: A saurian yearling, still growing and eager to be noticed.
  ratings: {size: 3, strength: 3, agility: 3, experience: 0, equipment: 2, vigour: 4}
  looks: [saurian, ochre_scales, spear, buckler]
