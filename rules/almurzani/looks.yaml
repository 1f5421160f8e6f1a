# yaml-language-server: $schema=../.schemas/almurzani/looks.schema.json
# How fighters look. None of this changes a roll: the equipment rating does that.
# A fighter has one look in each slot: kin, scales, weapon, off_hand, headgear and armour.
# `art` lists drawings from assets/gear/. A kin also has a `physique`, and the `sizes` at which a
# random fighter may be of it.

kobold: {name: Kobold, slot: kin, physique: wiry, sizes: [0, 1], art: [almurzani_hide, almurzani_kobold]}
cobold: {name: Cobold, slot: kin, physique: stocky, sizes: [2, 3], art: [almurzani_hide, almurzani_cobold]}
saurian: {name: Saurian, slot: kin, physique: towering, sizes: [3, 4], art: [almurzani_hide, almurzani_saurian]}

green_scales: {name: Green, slot: scales, art: [almurzani_green]}
ochre_scales: {name: Ochre, slot: scales, art: [almurzani_ochre]}
slate_scales: {name: Slate, slot: scales, art: [almurzani_slate]}
crimson_scales: {name: Crimson, slot: scales, art: [almurzani_crimson]}
faded_scales: {name: Faded red-brown, slot: scales, art: [almurzani_faded]}
brown_scales: {name: Brown and scarred, slot: scales, art: [almurzani_brown]}
bright_scales: {name: Bright and scarred, slot: scales, art: [almurzani_bright]}

sword: {name: Sword, slot: weapon, art: [sword]}
axe: {name: Axe, slot: weapon, art: [axe]}
spear: {name: Spear, slot: weapon, art: [spear]}
hammer: {name: Hammer, slot: weapon, art: [hammer]}
flail: {name: Flail, slot: weapon, art: [flail]}
trident: {name: Trident, slot: weapon, art: [trident]}
glaive: {name: Glaive, slot: weapon, art: [glaive]}
elijur: {name: The Elijur, slot: weapon, art: [almurzani_elijur]}

no_shield: {name: Empty hand, slot: off_hand}
buckler: {name: Buckler, slot: off_hand, art: [buckler]}
shield: {name: Shield, slot: off_hand, art: [shield]}
large_shield: {name: Large shield, slot: off_hand, art: [large_shield]}
dagger: {name: Dagger, slot: off_hand, art: [dagger]}
net: {name: Net, slot: off_hand, art: [net]}

bare_head: {name: Bare head, slot: headgear}
helmet: {name: Helmet, slot: headgear, art: [almurzani_helmet]}

no_armour: {name: No armour, slot: armour}
shoulder_pads: {name: Shoulder pads, slot: armour, art: [almurzani_pads]}
leather: {name: Leather, slot: armour, art: [light_armour]}
leather_and_plate: {name: Leather and plate, slot: armour, art: [light_armour, breastplate, greaves]}
full_plate: {name: Full plate, slot: armour, art: [armour, greaves, vambraces]}
