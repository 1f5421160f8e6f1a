# yaml-language-server: $schema=../.schemas/trince/great_blows.schema.json
# What monsters wind up a turn ahead. routines.yaml and champions.yaml say who has which.
# A blow costs its `harm` plus the monster's level, less armour.
#
# These shapes point away from the monster, M. Here each has a `size` of 2:
#
#   line     cone     arc      flanks
#   . . .    . . .    . . x    x . .
#   . . .    . . x    . x x    x . .
#   M x x    M x x    M x x    M . .
#   . . .    . . x    . x x    x . .
#   . . .    . . .    . . x    x . .
#
# These lie around the monster or, with a `range`, around the square of its foe:
#
#   square       plus         saltire      star         rim
#   x x x x x    . . x . .    x . . . x    x . x . x    x x x x x
#   x x x x x    . . x . .    . x . x .    . x x x .    x . . . x
#   x x x x x    x x x x x    . . x . .    x x x x x    x . . . x
#   x x x x x    . . x . .    . x . x .    . x x x .    x . . . x
#   x x x x x    . . x . .    x . . . x    x . x . x    x x x x x

charge:
  name: Charge
  help: Runs down the line, trampling all on it. If it hits nobody and meets a wall or scenery, it
    is hurt and loses a turn.
  art: tell_charge
  shape: line
  size: 5
  stands_off: 2
  harm: 4
  rushes: true
  crash: 2

pounce:
  name: Pounce
  help: Leaps down a short line, and rakes all on it.
  art: tell_charge
  shape: line
  size: 3
  stands_off: 2
  harm: 3
  rushes: true

swoop:
  name: Swoop
  help: Skims down the line with its claws out, and ends far beyond you.
  art: tell_charge
  shape: line
  size: 4
  harm: 2
  rushes: true

sweep:
  name: Sweep
  help: Mows down the three squares before it. Get round to its side.
  art: tell_sweep
  shape: arc
  harm: 3

grab:
  name: Grab
  help: Clutches at the three squares before it. Whoever is caught cannot move next turn.
  art: tell_grab
  shape: arc
  harm: 2
  effect: held

slam:
  name: Slam
  help: Pounds every square around it, and must then rest for a turn.
  art: tell_slam
  shape: square
  harm: 4
  tires: true

kick:
  name: Kick
  help: Lashes out to the north, south, east and west. Its corners are safe.
  art: tell_kick
  shape: plus
  size: 2
  harm: 3

sting:
  name: Sting
  help: Stabs down a line, and leaves venom in the wound.
  art: tell_strike
  shape: line
  size: 3
  harm: 3
  effect: envenomed

volley:
  name: Volley
  help: Arrows fall in a cross, over any pillar. Step out on a diagonal.
  art: tell_shoot
  shape: plus
  size: 2
  range: 6
  stands_off: 3
  harm: 2

hex:
  name: Hex
  help: A curse falls on the diagonals, and saps strength. Step out straight.
  art: tell_gaze
  shape: saltire
  size: 2
  range: 5
  stands_off: 3
  harm: 2
  effect: hexed

web:
  name: Web
  help: Covers nine squares. Whoever is caught cannot move next turn, and has −1 to hit.
  art: tell_web
  range: 5
  stands_off: 3
  harm_a_level: 0
  effect: webbed

gaze:
  name: Gaze
  help: Stiffens all whom it can see. A pillar or another creature gives shelter.
  art: tell_gaze
  shape: cone
  size: 6
  stands_off: 3
  harm: 2
  blockable: true
  effect: stiffening

boulder:
  name: Boulder
  help: Crushes nine squares, over any pillar.
  art: tell_boulder
  range: 6
  stands_off: 3
  harm: 3

breath:
  name: Breath
  help: A widening blast of flame. A pillar gives shelter.
  art: tell_breath
  shape: cone
  size: 4
  stands_off: 2
  harm: 3
  fire: true

brimstone:
  name: Brimstone
  help: Bursts in a small cross, which burns through the next turn.
  art: tell_breath
  shape: plus
  range: 5
  stands_off: 2
  harm: 2
  fire: true
  leaves: fire

wail:
  name: Wail
  help: Chills all who are two or three squares off. It is safe to stand next to it.
  art: tell_wail
  shape: rim
  size: 3
  stands_off: 2
  harm: 3

quills:
  name: Quills
  help: Spines fly along all eight lines, and each stops in the first that it meets.
  art: tell_shoot
  shape: star
  size: 4
  stands_off: 2
  harm: 2
  blockable: true

# The champions' own

stampede:
  name: Stampede
  help: Runs the length of the arena. If it hits nobody, it crashes, and loses a turn.
  art: tell_charge
  shape: line
  size: 11
  stands_off: 3
  harm: 5
  rushes: true
  crash: 3

great_axe:
  name: Great axe
  help: Mows down a quarter of a circle, two squares deep.
  art: tell_sweep
  shape: arc
  size: 2
  harm: 3

rockfall:
  name: Rockfall
  help: Stones shaken from the wall fall on the diagonals.
  art: tell_boulder
  shape: saltire
  range: 8
  harm: 1

stone_stare:
  name: Stone stare
  help: Stiffens all whom she can see in a quarter of the arena. Get behind her, or behind something.
  art: tell_gaze
  shape: arc
  size: 7
  stands_off: 2
  harm: 3
  blockable: true
  effect: stiffening

snakes:
  name: Snakes
  help: Her hair strikes at her four corners, and leaves venom.
  art: tell_strike
  shape: saltire
  harm: 1
  effect: envenomed

snare:
  name: Snare
  help: Strands cross the whole floor. Whoever is caught cannot move next turn.
  art: tell_web
  shape: plus
  size: 7
  range: 8
  harm: 2
  harm_a_level: 0
  effect: webbed

brood:
  name: Brood
  help: A spider hatches on each marked square, unless somebody stands there.
  art: tell_summon
  shape: flanks
  stands_off: 2
  harm: 1
  harm_a_level: 0
  summons: giant_spider

raise_dead:
  name: Raise the dead
  help: A skeleton rises on each marked square, unless somebody stands there.
  art: tell_summon
  shape: flanks
  stands_off: 3
  harm: 1
  harm_a_level: 0
  summons: skeleton

doom:
  name: Doom
  help: Death runs out along eight lines from where you stood. Only a crooked path leads clear.
  art: tell_gaze
  shape: star
  size: 2
  range: 8
  stands_off: 2
  harm: 2

earthquake:
  name: Earthquake
  help: The ground heaves for two squares all round, and he must then rest for a turn.
  art: tell_slam
  size: 2
  stands_off: 2
  harm: 4
  tires: true

bite:
  name: Bite
  help: One head darts down a line.
  art: tell_strike
  shape: line
  size: 3
  harm: 2

wildfire:
  name: Wildfire
  help: A blast of flame that burns on through the next turn.
  art: tell_breath
  shape: cone
  size: 3
  stands_off: 2
  harm: 2
  fire: true
  leaves: fire
