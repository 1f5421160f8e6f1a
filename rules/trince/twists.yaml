# yaml-language-server: $schema=../.schemas/trince/twists.schema.json
# What a gate or a rank changes about a wave. Each is an effect, with the fields of effects.yaml,
# that its `bearer` has until the wave is cleared.

ambush:
  name: Ambush
  help: The monsters come through every gate, and have +1 move.
  art: dust
  scatters: true
  move: 1

armoured:
  name: Armoured
  help: The monsters have +2 armour. Fire and the floor care nothing for it.
  art: ward
  armour: 2

frenzied:
  name: Frenzied
  help: The monsters have +1 attack, and you have +1 to hit them.
  art: rage
  attacks: 1
  to_be_hit: 1

barbed:
  name: Barbed
  help: Whoever these monsters wound bleeds 1 wound a turn, for two turns.
  art: fangs
  when:
    wounds:
      - {do: start, who: other, effect: bleeding, turns: 2}

volatile:
  name: Volatile
  help: A monster bursts as it dies. Everybody next to it loses 2 wounds to fire, you too.
  mood: bad
  art: firebomb
  bearer: warrior
  when:
    monster_falls:
      - {do: hurt, who: around_other, wounds: 2, unmodified: true, fire: true}

giant:
  name: Giant
  help: The biggest monster has +2 strength, and shrugs off its first 6 wounds.
  art: skull
  bearer: leader
  strength: 2
  absorbs: true
  charges: 6

mending:
  name: Mending
  help: The monsters heal 2 wounds at the start of each turn. Finish what you begin.
  art: heart
  when:
    turn_start:
      - {do: heal, wounds: 2}

deep_sand:
  name: Deep sand
  help: You have −1 move.
  mood: bad
  art: tar
  bearer: warrior
  move: -1

stripped:
  name: Stripped
  help: You have −1 toughness and +1 strength.
  mood: bad
  art: warpaint
  bearer: warrior
  toughness: -1
  strength: 1

# For the ranks

tended:
  name: Tended
  help: The guild’s healers give you back 2 wounds when the wave is cleared.
  art: bandages
  bearer: warrior
  at_gates: false
  when:
    wave_cleared:
      - {do: heal, wounds: 2}

captain:
  name: Captain
  help: The biggest monster shrugs off its first 4 wounds.
  art: laurel
  bearer: leader
  at_gates: false
  absorbs: true
  charges: 4

vengeful:
  name: Vengeful
  help: When a monster dies, those next to it have +2 strength for two turns.
  art: rage
  bearer: warrior
  mood: bad
  at_gates: false
  when:
    monster_falls:
      - {do: start, who: beside_other, effect: enraged, turns: 2}

savage:
  name: Savage
  help: The monsters have +1 attack, and +1 strength, in their great blows too.
  art: fangs
  at_gates: false
  attacks: 1
  strength: 1

hardened:
  name: Hardened
  help: Each monster shrugs off its first 3 wounds.
  art: ward
  at_gates: false
  absorbs: true
  charges: 3

fleet:
  name: Fleet
  help: The monsters have +3 move, and so lunge a square further.
  art: dust
  at_gates: false
  move: 3

noon:
  name: Noon sun
  help: After the third turn of a wave, you lose 2 wounds in each turn until it is cleared.
  mood: bad
  art: flame
  bearer: warrior
  at_gates: false
  when:
    wave_begins:
      - {do: start, effect: in_the_shade, turns: 3}
