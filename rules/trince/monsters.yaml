# yaml-language-server: $schema=../.schemas/trince/monsters.schema.json
# What comes through the gates. A release picks at random among the monsters of each level.
#
# Left out, `armour` and `fear` are 0, and `attacks`, `damage_dice` and `reach` are 1.
# A monster with more `reach` keeps as far off as it can, until the warrior is next to it.
# One with `boss: true` is never picked at random: name it in `releases`, in arena.yaml.
# Traits are in effects.yaml. The habits are:
#   flies     passes over hazards, and draws off after it attacks
#   pack      surrounds its prey, and hits more easily beside another of a pack
#   cunning   smashes or drinks potions, and stands apart to spoil death-blows
#   magic     fetches scrolls and reads them
#   mindless  walks straight through fire

# Level 1

goblin:
  name: Goblin
  art: goblin
  level: 1
  move: 4
  weapon_skill: 2
  strength: 3
  toughness: 3
  wounds: 2
  gold: 20
  reach: 2

goblin_archer:
  name: Goblin archer
  art: goblin_archer
  level: 1
  move: 4
  weapon_skill: 2
  strength: 2
  toughness: 3
  wounds: 2
  gold: 25
  reach: 6
  missile: arrow

orc:
  name: Orc
  art: orc
  level: 1
  move: 4
  weapon_skill: 3
  strength: 3
  toughness: 4
  wounds: 3
  gold: 55

giant_rat:
  name: Giant rat
  art: giant_rat
  level: 1
  move: 6
  weapon_skill: 2
  strength: 2
  toughness: 3
  wounds: 2
  attacks: 2
  gold: 25
  habits: [pack]

giant_bat:
  name: Giant bat
  art: giant_bat
  level: 1
  move: 6
  weapon_skill: 3
  strength: 2
  toughness: 2
  wounds: 2
  gold: 25
  habits: [flies]

giant_spider:
  name: Giant spider
  art: giant_spider
  level: 1
  move: 5
  weapon_skill: 2
  strength: 2
  toughness: 3
  wounds: 3
  gold: 35
  traits: [webs]

skeleton:
  name: Skeleton
  art: skeleton
  bloodless: true
  level: 1
  move: 4
  weapon_skill: 2
  strength: 3
  toughness: 3
  wounds: 4
  gold: 50
  fear: 4
  habits: [mindless]

# Level 2

wolf:
  name: Wolf
  art: wolf
  level: 2
  move: 7
  weapon_skill: 4
  strength: 3
  toughness: 3
  wounds: 6
  gold: 85
  habits: [pack]
  traits: [charger]

ghoul:
  name: Ghoul
  art: ghoul
  level: 2
  move: 4
  weapon_skill: 2
  strength: 3
  toughness: 4
  wounds: 4
  attacks: 2
  gold: 80
  fear: 4

zombie:
  name: Zombie
  art: zombie
  bloodless: true
  level: 2
  move: 2
  weapon_skill: 2
  strength: 4
  toughness: 3
  wounds: 10
  gold: 75
  fear: 3
  habits: [mindless]
  traits: [grasping]

harpy:
  name: Harpy
  art: harpy
  level: 2
  move: 6
  weapon_skill: 3
  strength: 2
  toughness: 3
  wounds: 5
  attacks: 2
  gold: 95
  habits: [flies]

satyr:
  name: Satyr
  art: satyr
  level: 2
  move: 5
  weapon_skill: 4
  strength: 3
  toughness: 3
  wounds: 6
  gold: 90
  habits: [cunning]
  traits: [dodge]

centaur:
  name: Centaur
  art: centaur
  level: 2
  move: 6
  weapon_skill: 3
  strength: 3
  toughness: 3
  wounds: 7
  gold: 110
  reach: 6
  missile: arrow

imp:
  name: Imp
  art: imp
  level: 2
  move: 5
  weapon_skill: 3
  strength: 2
  toughness: 3
  wounds: 4
  gold: 90
  habits: [flies, cunning, magic]
  traits: [dodge]

giant_scorpion:
  name: Giant scorpion
  art: giant_scorpion
  level: 2
  move: 4
  weapon_skill: 3
  strength: 2
  toughness: 3
  armour: 2
  wounds: 4
  gold: 100
  traits: [venomous]

# Level 3

hag:
  name: Hag
  art: hag
  level: 3
  move: 4
  weapon_skill: 3
  strength: 4
  toughness: 3
  wounds: 11
  attacks: 2
  gold: 300
  fear: 4
  reach: 4
  missile: bolt
  habits: [cunning, magic]
  traits: [hexes]

minotaur:
  name: Minotaur
  art: minotaur
  level: 3
  move: 6
  weapon_skill: 4
  strength: 4
  toughness: 4
  wounds: 15
  attacks: 2
  damage_dice: 2
  gold: 440
  fear: 5

ogre:
  name: Ogre
  art: ogre
  level: 3
  move: 4
  weapon_skill: 3
  strength: 4
  toughness: 4
  wounds: 14
  damage_dice: 2
  gold: 350
  fear: 4
  traits: [smashing]

werewolf:
  name: Werewolf
  art: werewolf
  level: 3
  move: 6
  weapon_skill: 4
  strength: 4
  toughness: 3
  wounds: 12
  attacks: 2
  gold: 360
  fear: 5
  habits: [pack]
  traits: [knits]

mummy:
  name: Mummy
  art: mummy
  bloodless: true
  level: 3
  move: 2
  weapon_skill: 3
  strength: 5
  toughness: 4
  wounds: 15
  attacks: 2
  gold: 340
  fear: 6
  habits: [mindless]
  traits: [tinder_dry]

gorgon:
  name: Gorgon
  art: gorgon
  level: 3
  move: 4
  weapon_skill: 4
  strength: 4
  toughness: 3
  wounds: 12
  attacks: 2
  gold: 380
  fear: 5
  habits: [cunning]
  traits: [stony_gaze]

wraith:
  name: Wraith
  art: wraith
  bloodless: true
  level: 3
  move: 5
  weapon_skill: 3
  strength: 3
  toughness: 4
  wounds: 9
  attacks: 2
  gold: 370
  fear: 6
  habits: [flies, magic]
  traits: [drains_life]

# Level 4

troll:
  name: Troll
  art: troll
  level: 4
  move: 6
  weapon_skill: 3
  strength: 5
  toughness: 4
  wounds: 30
  attacks: 3
  damage_dice: 2
  gold: 650
  fear: 6
  traits: [regenerates]

cyclops:
  name: Cyclops
  art: cyclops
  level: 4
  move: 4
  weapon_skill: 3
  strength: 6
  toughness: 4
  wounds: 28
  damage_dice: 3
  gold: 640
  fear: 6
  reach: 5
  missile: rock
  traits: [smashing]

manticore:
  name: Manticore
  art: manticore
  level: 4
  move: 6
  weapon_skill: 5
  strength: 4
  toughness: 4
  wounds: 22
  attacks: 2
  damage_dice: 2
  gold: 700
  fear: 6
  habits: [flies]
  traits: [venomous]

hydra:
  name: Hydra
  art: hydra
  level: 4
  move: 3
  weapon_skill: 3
  strength: 4
  toughness: 4
  armour: 1
  wounds: 28
  attacks: 4
  gold: 720
  fear: 7
  reach: 2
  traits: [regenerates]
