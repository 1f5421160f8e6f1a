# yaml-language-server: $schema=../.schemas/trince/events.schema.json
# The event table. An event comes up `weight` times in every hundred, as long as the weights add up
# to 100; the die grows to fit if they do not. A `mood` puts it among the good or the bad events
# that follow a chant. Its steps start with the warrior as their target.
# docs/modding/steps.md explains every step.

healing_potion:
  name: Healing potion
  text: A well-wisher lobs a bottle over the wall.
  weight: 17
  mood: good
  art: potion
  steps:
    - {do: drop, item: healing_potion}

food:
  name: Food
  text: Somebody gives up their lunch.
  weight: 6
  mood: good
  art: food
  steps:
    - {do: drop, item: food}

alcohol:
  name: Alcohol
  text: The bottle holds strong drink, though nobody can tell.
  weight: 3
  mood: good
  looks_like: healing_potion
  steps:
    - {do: drop, item: alcohol}

throwing_knife:
  name: Throwing knife
  text: A knife spins down from the stands.
  weight: 4
  mood: good
  art: knife
  steps:
    - do: roll
      title: The knife
      chart:
        1:
          says: It hits the warrior
          steps: &knifed
            - {do: throw, art: knife}
            - {do: hurt, wounds: D6, unmodified: true, showy: true}
            - {do: drop, item: throwing_knife, at: target}
        2-5:
          says: It falls on the sand
          steps: &knife_lands
            - {do: drop, item: throwing_knife}
        6:
          says: It flies at a monster
          steps:
            - {do: pick, who: monster, steps: *knifed, otherwise: *knife_lands}

poison:
  name: Poison
  text: A hooded figure lets fall a small green phial.
  weight: 3
  mood: good
  art: poison
  steps:
    - {do: drop, item: poison}

rock:
  name: Rock
  text: Somebody has prised a stone out of the seating.
  weight: 5
  mood: bad
  art: rock
  steps:
    - do: roll
      title: The rock
      chart:
        1-4:
          says: It hits the warrior
          steps: &stoned
            - {do: throw, art: rock}
            - {do: hurt, wounds: D6+2}
            - {do: knock, squares: 2}
        5-6:
          says: It flies at a monster
          steps:
            - {do: pick, who: monster, steps: *stoned}

extra_monster:
  name: Extra monster
  text: The keepers decide that this is too easy.
  weight: 2
  mood: bad
  art: skull
  steps:
    - {do: release, same: level}

same_monster:
  name: Another of the same
  text: The keepers have plenty more of the same.
  weight: 8
  mood: bad
  art: skull
  steps:
    - {do: release, same: kind}

chant:
  name: Chant
  text: “Dis-arm! Dis-arm!” The crowd wants it done within two turns, if there is a monster.
  weight: 5
  mood: bad
  art: thumb_down
  steps:
    - do: check
      that: monsters_present
      steps:
        - {do: start, effect: chant, turns: 2}

weak_floor:
  name: Weak floor
  text: Somewhere under the sand, a beam cracks.
  weight: 3
  mood: bad
  art: hole
  steps:
    - {do: lay, hazard: weak_floor}

firebomb:
  name: Firebomb
  text: A clay pot arcs in, trailing smoke.
  weight: 2
  mood: good
  art: firebomb
  steps:
    - {do: lay, hazard: fire}

bandages:
  name: Bandages
  text: A roll of linen unwinds through the air.
  weight: 4
  mood: good
  art: bandages
  steps:
    - {do: drop, item: bandages}

stone_skin:
  name: Scroll of stone skin
  text: A scholar has money on you.
  weight: 2
  mood: good
  art: scroll
  steps:
    - {do: drop, item: stone_skin}

shield_scroll:
  name: Scroll of shielding
  text: A scholar has a great deal of money on you.
  weight: 1
  mood: good
  art: scroll
  steps:
    - {do: drop, item: shield_scroll}

illusion:
  name: Illusion
  text: A conjuror in the stands makes somebody look terrible.
  weight: 2
  mood: bad
  art: rune
  steps:
    - do: pick
      who: monster
      steps:
        - {do: start, effect: illusion}
      otherwise:
        - {do: start, effect: illusion, turns: 2D6}

exhaustion:
  name: Exhaustion
  text: The heat and the work take their toll.
  weight: 4
  mood: bad
  art: dust
  steps:
    - {do: hurt, wounds: 1, unmodified: true}

cheering:
  name: Cheering
  text: The stands roar your name, and you stand taller.
  weight: 4
  mood: good
  art: heart
  steps:
    - {do: throw, art: heart}
    - {do: heal, wounds: 2, past_start: true}

oil:
  name: Oil
  text: A flask of lamp oil thuds down. Now for a flame.
  weight: 2
  mood: good
  art: oil
  steps:
    - {do: drop, item: oil}

torch:
  name: Torch
  text: A burning torch is hurled at the fighters.
  weight: 3
  mood: good
  art: torch
  steps:
    - do: roll
      title: The torch
      chart:
        1-2:
          says: It hits the warrior
          steps: &singed
            - {do: throw, art: torch}
            - {do: hurt, wounds: 1, unmodified: true, fire: true}
            - {do: drop, item: torch, at: target}
        3-6:
          says: It flies at a monster
          steps:
            - do: pick
              who: monster
              steps: *singed
              otherwise:
                - {do: drop, item: torch}

rain:
  name: Rain
  text: The sky opens. If it was raining already, this is hail.
  weight: 5
  mood: bad
  art: rain
  steps:
    - do: check
      under: rain
      steps:
        - {do: start, effect: hail}
      otherwise:
        - {do: start, effect: rain}

warpaint:
  name: Warpaint
  text: A tribesman throws down a pot of blue paint.
  weight: 1
  mood: good
  art: warpaint
  steps:
    - {do: drop, item: warpaint}

distraction:
  name: Distraction
  text: Somebody calls your name, and you look round.
  weight: 1
  mood: bad
  art: coins
  steps:
    - {do: strike, who: neighbour}

trip:
  name: Trip
  text: The sand is churned and treacherous.
  weight: 1
  mood: bad
  art: dust
  steps:
    - do: roll
      title: Who trips
      chart:
        1-4:
          says: The warrior
          steps: &tripped
            - do: roll
              title: The fall
              chart:
                1-3:
                  says: Flat on the sand
                  steps:
                    - {do: start, effect: down, turns: 1}
                4-5:
                  says: A stumble
                  steps:
                    - {do: start, effect: stumbling, turns: 1}
                6:
                  says: Down, with any enemy in reach
                  steps:
                    - {do: start, effect: down, turns: 1}
                    - {do: start, who: neighbour, effect: down, turns: 1}
        5-6:
          says: A monster
          steps:
            - {do: pick, who: monster, steps: *tripped}

rotten_fruit:
  name: Rotten fruit
  text: The cheap seats let fly at everybody.
  weight: 1
  mood: bad
  art: fruit
  steps:
    - do: pick
      who: everyone
      steps:
        - {do: throw, art: fruit}
        - do: roll
          title: Rotten fruit
          chart:
            1:
              says: Full in the face
              steps:
                - {do: start, effect: fruit_in_the_eyes}
            2-6: {says: Only a stain}

spectator:
  name: Spectator
  text: Somebody leans out too far. The monsters will go for them first.
  weight: 1
  mood: bad
  art: skull
  steps:
    - do: spectator
      name: Spectator
      wounds: 3D6
      toughness: D3+2
      weapon_skill: D3+2
      move: 4
      strength: 3
      attacks: 1
      temper: {1: runs, 2-3: faints, 4-5: fights, 6: heals}
      heals: D6         # themselves or the warrior, whoever has lost more wounds,
      heals_on: 5       # when the event die is this or more

water:
  name: Water
  text: A waterskin slaps onto the sand.
  weight: 2
  mood: good
  art: water
  steps:
    - {do: drop, item: water}

fierce_fighting:
  name: Fierce fighting
  text: The crowd is on its feet. Give it a melee this turn, or it will make its own sport.
  weight: 5
  mood: bad
  art: dust
  steps:
    - {do: start, effect: fierce_fighting, turns: 1}

blinding:
  name: Blinding
  text: The sand is dry and loose, and just right for throwing.
  weight: 2
  mood: bad
  art: dust
  steps:
    - do: check
      that: monsters_present
      steps:
        - {do: start, effect: dirty_trick, turns: 1}

healer:
  name: Healer
  text: A healer in the front row takes you under her wing.
  weight: 1
  mood: good
  art: heart
  steps:
    - {do: start, effect: healer}
