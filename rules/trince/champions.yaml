# yaml-language-server: $schema=../.schemas/trince/champions.schema.json
# The champions of the house rule Choose the gate. Each has a monster's fields, the `release` in
# which it may come, and phases. A phase begins `at` a percentage of its wounds, and its `turns`
# are a routine, as in routines.yaml.

champion_minotaur:
  name: Brakkos
  title: the Gate-Breaker
  help: Charges the length of the floor. Let him meet the wall, or his own keepers.
  art: champion_minotaur
  release: 5
  level: 3
  move: 6
  weapon_skill: 4
  strength: 4
  toughness: 4
  wounds: 42
  attacks: 2
  gold: 600
  escort: [orc, orc, satyr]
  phases:
    - name: Pawing the sand
      says: He does not wait for the portcullis to rise.
      turns: [[stampede], [sweep], [great_axe]]
    - name: Seeing red
      says: Brakkos bellows, and stones shake loose from the wall.
      at: 50
      turns: [[great_axe, rockfall], [stampede, rockfall], [slam]]

champion_gorgon:
  name: Ithyssa
  title: the Sculptor
  help: Her stare covers a quarter of the floor. Keep something between you, or get behind her.
  art: champion_gorgon
  release: 5
  level: 3
  move: 4
  weapon_skill: 4
  strength: 4
  toughness: 3
  wounds: 42
  attacks: 2
  gold: 600
  habits: [cunning]
  escort: [skeleton, giant_scorpion, goblin_archer]
  phases:
    - name: Veiled
      says: The front rows hold up their hands before their eyes.
      turns: [[gaze], [sting, snakes], []]
    - name: Unveiled
      says: Ithyssa lets her veil fall.
      at: 60
      turns: [[stone_stare], [sting, snakes], [stone_stare, snakes], []]

champion_spider:
  name: Old Mother Silk
  title: the Queen of the Cellars
  help: Webs you in place for her brood. Stand where an egg is marked, and it cannot hatch.
  art: champion_spider
  release: 5
  level: 3
  move: 5
  weapon_skill: 3
  strength: 4
  toughness: 3
  wounds: 40
  attacks: 2
  gold: 600
  escort: [giant_spider, giant_scorpion]
  phases:
    - name: Spinning
      says: She comes through the gate one leg at a time.
      turns: [[brood, snare], [sweep], [pounce, web], [sting, sweep]]
    - name: Hungry
      says: Old Mother Silk has waited long enough for her dinner.
      at: 50
      attacks: 1
      turns: [[sting, snare], [brood, rockfall], [pounce], []]

champion_hydra:
  name: Vessarine
  title: the Many-Mouthed
  help: Each head marks a line of its own, and wounds only wake more of them.
  art: champion_hydra
  release: 10
  level: 5
  move: 3
  weapon_skill: 3
  strength: 5
  toughness: 4
  wounds: 84
  attacks: 2
  reach: 2
  gold: 1400
  escort: [giant_scorpion, harpy, harpy]
  phases:
    - name: Stirring
      says: Most of her heads are still asleep.
      turns: [[bite, bite], [breath, bite], [sweep, bite]]
    - name: Waking
      says: More of Vessarine’s heads open their eyes.
      at: 70
      attacks: 1
      turns: [[wildfire], [bite, bite, bite], [sweep, wail], []]
    - name: All awake
      says: Every head of Vessarine turns toward you.
      at: 35
      attacks: 1
      turns: [[breath, bite, bite], [slam], [wildfire, bite], [quills]]

champion_cyclops:
  name: Ormund
  title: the Quarryman
  help: Throws the arena at you, piece by piece. Strike when the earthquake has winded him.
  art: champion_cyclops
  release: 10
  level: 5
  move: 4
  weapon_skill: 3
  strength: 5
  toughness: 4
  wounds: 84
  damage_dice: 2
  gold: 1400
  escort: [wolf, wolf, wolf]
  phases:
    - name: Taking aim
      says: He has brought his dogs, and a sack of stones.
      turns: [[boulder], [sweep, rockfall], [kick, rockfall]]
    - name: Quarrying
      says: Ormund’s sack is empty. He starts on the wall.
      at: 65
      turns: [[earthquake], [boulder, kick], [great_axe]]
    - name: Blind with rage
      says: Ormund can no longer see for blood, and hits out at everything.
      at: 30
      turns: [[stampede, rockfall], [great_axe, rockfall], [earthquake], []]

champion_lich:
  name: Maldrevan
  title: the First Champion
  help: Raises those who fell here before you. He spares nobody, so his curses fell them too.
  art: champion_lich
  bloodless: true
  release: 10
  level: 5
  move: 4
  weapon_skill: 4
  strength: 4
  toughness: 4
  wounds: 70
  attacks: 2
  reach: 4
  missile: bolt
  gold: 1400
  habits: [magic, mindless]
  escort: [zombie, ghoul]
  phases:
    - name: Holding court
      says: He won the first games ever held here, and has never left.
      turns: [[raise_dead, hex], [volley], [wail, kick]]
    - name: Calling the roll
      says: Maldrevan calls the old gladiators by their names.
      at: 65
      turns: [[doom], [raise_dead, brimstone], [], [wail, sweep]]
    - name: The last bout
      says: Maldrevan throws down his staff, and takes up his old axe.
      at: 30
      turns: [[great_axe, hex], [doom], [raise_dead, volley]]
