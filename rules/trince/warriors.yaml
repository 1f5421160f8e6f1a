# yaml-language-server: $schema=../.schemas/trince/warriors.schema.json
# Those who can enter the arena. Traits are in effects.yaml, and spells in spells.yaml.
# `escape` is the least roll of a D6 that gets away from a monster; 1 needs no roll.

barbarian:
  name: Barbarian
  help: Hits hard, and harder still once the rage takes hold. Seldom gets out of a fight.
  level: 3
  move: 4
  weapon_skill: 4
  strength: 4
  toughness: 4
  armour: 1
  wounds: 20
  initiative: 3
  attacks: 2
  escape: 6
  traits: [hot_blood]
  weapon: sword
  clothes: barbarian_furs
  physique: brutal

dwarf:
  name: Dwarf
  help: Skilled, well armoured and steady. Few blows of that axe are wasted.
  level: 3
  move: 4
  weapon_skill: 5
  strength: 3
  toughness: 4
  armour: 1
  wounds: 19
  initiative: 3
  attacks: 2
  escape: 5
  traits: [great_axe]
  weapon: axe
  clothes: dwarf_mail
  physique: squat

elf:
  name: Elf
  help: Frail, but never pinned. Strikes, slips away, and gets to the crowd's gifts first.
  level: 3
  move: 4
  weapon_skill: 5
  strength: 4
  toughness: 3
  wounds: 16
  initiative: 7
  attacks: 2
  escape: 1
  traits: [dodge]
  weapon: sword
  clothes: elf_cloak
  physique: agile

wizard:
  name: Wizard
  help: A poor fighter with three spells. Each turn's power is the event die plus the wizard's level.
  level: 3
  move: 4
  weapon_skill: 3
  strength: 3
  toughness: 3
  wounds: 15
  initiative: 4
  attacks: 2
  escape: 4
  spells: [bolt, ward, heal]
  weapon: staff
  clothes: wizard_robe
