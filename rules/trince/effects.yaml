# yaml-language-server: $schema=../.schemas/trince/effects.schema.json
# Everything that changes a creature for a while, or for good. Numbers such as `strength: 1` are
# added for as long as it lasts. Under `when` are steps for certain moments: their target is whoever
# has the effect, and `other` is the foe in an attack. docs/modding/steps.md lists the moments.

# From events and items

drunk:
  name: Drunk
  help: −1 to hit, and +1 strength.
  mood: bad
  art: potion
  to_hit: -1
  strength: 1

poisoned_blade:
  name: Poisoned blade
  help: A hit that wounds does D3 more. Each attack uses a charge.
  art: poison
  charges: 10
  damage_on_wound: D3
  when:
    after_attack:
      - {do: wear, effect: poisoned_blade}

chant:
  name: Chant
  help: Disarm a monster in time, and a good event follows. Fail, and a bad one does.
  mood: bad
  art: thumb_down
  when:
    disarms:
      - {do: end, effect: chant}
      - {do: crowd, points: 2, why: The chant is answered}
      - {do: event, mood: good}
    runs_out:
      - {do: crowd, points: -1, why: The chant goes unanswered}
      - {do: event, mood: bad}

disarmed:
  name: Disarmed
  help: −1 strength, for good. It does not add up.
  mood: bad
  art: knife
  strength: -1

climbing_out:
  name: Climbing out
  help: Cannot move, and is hit without a roll.
  mood: bad
  art: hole
  prevents: [move]
  helpless: true
  posture: stunned

stone_skin:
  name: Stone skin
  help: +1 toughness.
  art: rock
  toughness: 1

shielded:
  name: Shielded
  help: Each charge absorbs a wound.
  art: ward
  charges: 10
  absorbs: true

illusion:
  name: Illusion
  help: Causes fear of its level + 1.
  art: rune
  fear_over_level: 1

oiled:
  name: Oiled
  help: Any fire will set it ablaze, for 2D6 at once and in each of the next two turns.
  mood: bad
  art: oil
  when:
    burnt:
      - {do: end, effect: oiled}
      - {do: start, effect: ablaze}
      - &blaze {do: hurt, wounds: 2D6, unmodified: true, fire: true}

ablaze:
  name: Ablaze
  help: 2D6 unmodified at the start of each turn.
  mood: bad
  art: flame
  charges: 2
  when:
    turn_start:
      - *blaze
      - {do: wear, effect: ablaze}

rain:
  name: Rain
  help: Everyone has −1 to hit, and torches die. It stops on a 6, rolled each turn.
  mood: bad
  art: rain
  weather: rain
  to_hit: -1
  when:
    event_die:
      - do: roll
        title: The weather
        chart:
          1-5: {says: It keeps on}
          6:
            says: The sky clears
            steps:
              - {do: end, effect: hail}
              - {do: end, effect: rain}

hail:
  name: Hail
  help: Everyone loses 1 wound each turn, until the rain stops.
  mood: bad
  art: hail
  weather: hail
  when:
    event_phase_end:
      - {do: hurt, who: everyone, wounds: 1, unmodified: true}

warpaint:
  name: Warpaint
  help: Stops a hit on a 6. Each hit stopped uses a charge.
  art: warpaint
  charges: 5
  save: 6

down:
  name: Down
  help: Loses this turn.
  mood: bad
  prevents: [turn]
  posture: down

stumbling:
  name: Stumbling
  help: Cannot attack this turn.
  mood: bad
  prevents: [attacks]
  posture: stunned

fruit_in_the_eyes:
  name: Fruit in the eyes
  help: −1 to hit, until the event die next brings an event.
  mood: bad
  art: fruit
  to_hit: -1
  when:
    event_die:
      - do: check
        that: low_event_die
        steps:
          - {do: end, effect: fruit_in_the_eyes}

fierce_fighting:
  name: Fierce fighting
  help: A melee this turn makes everybody drift three times. Without one, next turn has an extra event.
  mood: bad
  when:
    turn_end:
      - do: check
        that: melee_this_turn
        steps:
          - {do: drift, who: monsters, times: 3}
          - {do: drift, who: warrior, times: 2}   # the turn's usual drift is the third
        otherwise:
          - {do: start, effect: uproar}

uproar:
  name: Uproar
  help: Next turn has an extra event.
  mood: bad
  when:
    event_die:
      - {do: end, effect: uproar}
      - {do: event}

dirty_trick:
  name: Dirty trick
  help: Each monster that attacks you this turn throws dust instead. Make 7 on a D6 plus initiative,
    or have −1 to hit for D6 turns.
  mood: bad
  art: dust
  when:
    attacked:
      - {do: start, who: other, effect: throwing_dust, turns: 0}
      - {do: throw, art: dust}
      - do: roll
        title: Initiative, needing 7
        plus: initiative
        chart:
          6:
            says: Blinded
            steps:
              - {do: start, effect: blinded, turns: D6}
          7: {says: Ducks in time}

throwing_dust:
  name: Throwing dust
  help: Gives up its attacks.
  mood: bad
  prevents: [attacks]

blinded:
  name: Blinded
  help: −1 to hit.
  mood: bad
  art: dust
  to_hit: -1

healer:
  name: Healer
  help: Heals 1 wound at the start of every turn.
  art: heart
  when:
    turn_start:
      - {do: heal, wounds: 1}

off_guard:
  name: Off guard
  help: Enemies have +1 to hit.
  mood: bad
  to_be_hit: 1

# Warriors' tricks

hot_blood:
  name: Hot blood
  help: Each turn of a fight, a D6 plus this wave's kills of 6 or more gives +1 attack for the wave.
  art: rage
  when:
    turn_start:
      - do: check
        under: berserk
        otherwise:
          - do: check
            that: monsters_present
            steps:
              - do: roll
                title: Hot blood, needing 6
                plus: kills
                chart:
                  5: {says: Not yet}
                  6:
                    says: Berserk
                    steps:
                      - {do: start, effect: berserk}

berserk:
  name: Berserk
  help: +1 attack until the wave is cleared.
  art: warpaint
  attacks: 1
  when:
    wave_cleared:
      - {do: end, effect: berserk}

great_axe:
  name: Great axe
  help: Rolls two damage dice, and keeps the higher.
  art: boon_axe
  best_of_two: true

dodge:
  name: Dodge
  help: Dodges a hit on a 6.
  art: boon_step
  save: 6

warded:
  name: Warded
  help: +2 armour.
  art: ward
  armour: 2

# Monsters' traits

webs:
  name: Webs
  help: Whoever it hits cannot move next turn, and has −1 to hit.
  when:
    hits:
      - {do: start, who: other, effect: webbed, turns: 1}

webbed:
  name: Webbed
  help: Cannot move, and has −1 to hit.
  mood: bad
  art: web
  prevents: [move]
  to_hit: -1

grasping:
  name: Grasping
  help: Whoever it hits cannot move next turn.
  when:
    hits:
      - {do: start, who: other, effect: held, turns: 1}

held:
  name: Held
  help: Cannot move.
  mood: bad
  prevents: [move]

charger:
  name: Charger
  help: +2 strength when it runs in from a distance. Get to it first.
  when:
    charges:
      - {do: start, effect: charging, turns: 0}

charging:
  name: Charging
  help: +2 strength.
  strength: 2

venomous:
  name: Venomous
  help: Whoever it wounds loses 1 more in each of the next two turns.
  when:
    wounds:
      - {do: start, who: other, effect: envenomed, turns: 2}

envenomed:
  name: Envenomed
  help: Loses 1 wound at the start of each turn.
  mood: bad
  art: poison
  when:
    turn_start:
      - {do: hurt, wounds: 1, unmodified: true}

hexes:
  name: Hexes
  help: Whoever she wounds has −1 strength for two turns.
  when:
    wounds:
      - {do: start, who: other, effect: hexed, turns: 2}

hexed:
  name: Hexed
  help: −1 strength.
  mood: bad
  art: rune
  strength: -1

smashing:
  name: Smashing
  help: Whoever it hits is knocked a square.
  when:
    hits:
      - {do: knock, who: other, squares: 1}

knits:
  name: Flesh that knits
  help: Heals 1 wound at the start of each turn.
  when:
    turn_start:
      - {do: heal, wounds: 1}

regenerates:
  name: Regenerates
  help: Heals 2 wounds at the start of each turn, until it has been burnt.
  when:
    turn_start:
      - do: check
        under: seared
        otherwise:
          - {do: heal, wounds: 2}
    burnt:
      - do: check
        under: seared
        otherwise:
          - {do: start, effect: seared}

seared:
  name: Seared
  help: No longer regenerates.
  mood: bad
  art: torch

tinder_dry:
  name: Tinder dry
  help: Any fire sets it ablaze.
  when:
    burnt:
      - do: check
        under: ablaze
        otherwise:
          - {do: start, effect: ablaze}

stony_gaze:
  name: Stony gaze
  help: Whoever she hits must make 7 on a D6 plus initiative, or have one attack fewer next turn.
  when:
    hits:
      - do: roll
        who: other
        title: The gaze, needing 7
        plus: initiative
        chart:
          6:
            says: Limbs turn heavy
            steps:
              - {do: start, effect: stiffening, turns: 1}
          7: {says: Looks away in time}

stiffening:
  name: Stiffening
  help: −1 attack, and −2 move.
  mood: bad
  art: rock
  attacks: -1
  move: -2

drains_life:
  name: Drains life
  help: Heals 1 wound whenever it wounds somebody.
  when:
    wounds:
      - {do: heal, wounds: 1}

# The guild's wares

rune_of_wrath:
  name: Rune of wrath
  help: A natural 6 to hit does D6 more damage.
  art: rune_red
  damage_on_six: D6

rune_of_might:
  name: Rune of might
  help: +1 strength.
  art: rune
  strength: 1

amulet_of_iron:
  name: Amulet of iron
  help: +1 armour.
  art: amulet_iron
  armour: 1

amulet_of_fortune:
  name: Amulet of fortune
  help: Stops a hit on a 6.
  art: amulet
  save: 6

amulet_of_rest:
  name: Amulet of rest
  help: Heals 1 wound whenever a wave is cleared.
  art: amulet_heart
  when:
    wave_cleared:
      - {do: heal, wounds: 1}

ring_of_haste:
  name: Ring of haste
  help: +1 move, and +1 initiative.
  art: ring_silver
  move: 1
  initiative: 1

ring_of_the_duellist:
  name: Ring of the duellist
  help: +1 weapon skill.
  art: ring
  weapon_skill: 1
