# yaml-language-server: $schema=../.schemas/trince/guild.schema.json
# What the guild may offer after a run: one item, picked at random from those the warrior lacks.
# Each is an effect from effects.yaml that its owner always has.

rune_of_wrath: {price: 750, effect: rune_of_wrath}
rune_of_might: {price: 1400, effect: rune_of_might}
amulet_of_iron: {price: 1600, effect: amulet_of_iron}
amulet_of_fortune: {price: 1200, effect: amulet_of_fortune}
amulet_of_rest: {price: 900, effect: amulet_of_rest}
ring_of_haste: {price: 400, effect: ring_of_haste}
ring_of_the_duellist: {price: 1000, effect: ring_of_the_duellist}
