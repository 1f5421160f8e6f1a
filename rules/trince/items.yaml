# yaml-language-server: $schema=../.schemas/trince/items.schema.json
# What a warrior can carry. One item that `takes` nothing may be used each turn.
# The target of an item's steps is the monster that it is aimed at, or else whoever uses it.

healing_potion:
  name: Healing potion
  help: Heals D6 wounds. Now and then, one from the crowd is only strong drink.
  art: potion
  needs: [hurt]
  monsters: break
  steps:
    - {do: heal, wounds: D6}

alcohol:
  name: Alcohol
  help: Heals nothing, and may go to the head.
  looks_like: healing_potion
  steps:
    - do: roll
      title: That was strong drink
      chart:
        1-4: {says: It heals nothing}
        5-6:
          says: It goes to the head
          steps:
            - {do: start, effect: drunk, turns: D6+2}

food:
  name: Food
  help: Heals 2 wounds.
  art: food
  needs: [hurt]
  monsters: break
  steps:
    - {do: heal, wounds: 2}

water:
  name: Water
  help: Each mouthful heals 1 wound.
  art: water
  uses: 2
  needs: [hurt]
  steps:
    - {do: heal, wounds: 1}

bandages:
  name: Bandages
  help: Heal 3 wounds, but only while no monster could attack you in its next phase.
  art: bandages
  needs: [hurt, out_of_danger]
  steps:
    - {do: heal, wounds: 3}

throwing_knife:
  name: Throwing knife
  help: Thrown once, as one attack, at a monster in sight. A hit does D6 unmodified.
  art: knife
  aim: in_sight
  takes: one_attack
  rolls_to_hit: true
  steps:
    - {do: hurt, wounds: D6, unmodified: true, showy: true}

poison:
  name: Poison
  help: Coats your weapon for 10 attacks. A hit that wounds does D3 more.
  art: poison
  steps:
    - {do: start, effect: poisoned_blade}

stone_skin:
  name: Scroll of stone skin
  help: +1 toughness for 2D6 turns.
  art: scroll
  monsters: read
  steps:
    - {do: start, effect: stone_skin, turns: 2D6}

shield_scroll:
  name: Scroll of shielding
  help: Absorbs the next 10 wounds.
  art: scroll
  monsters: read
  steps:
    - {do: start, effect: shielded}

oil:
  name: Oil
  help: Douses a monster next to you, for all your attacks. Any fire then sets it ablaze.
  art: oil
  aim: adjacent
  takes: all_attacks
  steps:
    - {do: start, effect: oiled}

torch:
  name: Torch
  help: Thrust at a monster next to you, as one attack, it does 1 unmodified and lights oil. It soon
    burns out.
  art: torch
  aim: adjacent
  takes: one_attack
  burns_for: 2
  steps:
    - {do: hurt, wounds: 1, unmodified: true, fire: true}

warpaint:
  name: Warpaint
  help: Takes a whole turn between fights. It stops a hit on a 6, until it has stopped five.
  art: warpaint
  takes: whole_turn
  needs: [arena_empty]
  steps:
    - {do: start, effect: warpaint}
