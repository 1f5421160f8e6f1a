# yaml-language-server: $schema=../.schemas/trince/gates.schema.json
# A house rule. Behind each gate wait the monsters of the release in arena.yaml, its escort, and
# those that the gate `adds`. The prizes are in prizes.yaml, and the twists in twists.yaml.

name: Choose the gate
help: See what waits behind each gate and what it pays, and pick. Champions bar the way.

risks:
  - name: Fair fight
  - name: Hard fight
    twisted: true
    gold: 25
    prizes: [potion, acclaim, surgeon, knives]
  - name: Desperate fight
    from_release: 2
    adds: [3]
    twisted: true
    gold: 50
    prizes: [extra_boon, rare_boon, hamper]

champion:
  name: Champion
  gold: 25
  prizes: [rare_boon, hamper]
champions: 2

escorts:                # levels, for each release in turn
  - [2]
  - [1, 2]
  - [2, 3]
  - [1, 3]
  - []
  - [3, 3]
  - [2, 3, 3]
  - [2, 3, 3]
  - [2, 3, 4]

prize_turns: 4          # to clear a wave in, or its prize is lost,
prize_turns_a_level: 1  # with this many more for each level of its monsters
