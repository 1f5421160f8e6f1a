# yaml-language-server: $schema=../.schemas/trince/house_effects.schema.json
# The effects that the house rules start. They have the fields of effects.yaml, and any step may
# name one.

# From boons, prizes and twists

burning:
  name: Burning
  help: Loses 2 wounds to fire at the end of each turn.
  mood: bad
  art: flame
  when:
    turn_end:
      - {do: hurt, wounds: 2, unmodified: true, fire: true}

bleeding:
  name: Bleeding
  help: Loses 1 wound at the end of each turn.
  mood: bad
  art: fangs
  when:
    turn_end:
      - {do: hurt, wounds: 1, unmodified: true}

reeling:
  name: Reeling
  help: Is hit without a roll.
  mood: bad
  art: dust
  helpless: true
  posture: stunned

cowed:
  name: Cowed
  help: Cannot attack.
  mood: bad
  art: skull
  prevents: [attacks]

rooted:
  name: Rooted
  help: Cannot move.
  mood: bad
  art: net
  prevents: [move]

guarded:
  name: Guarded
  help: Each charge absorbs a wound.
  art: ward
  charges: 3
  absorbs: true

braced:
  name: Braced
  help: Each charge absorbs a wound.
  art: ward
  charges: 2
  absorbs: true

poised:
  name: Poised
  help: The next attack has +1 to hit and +2 strength.
  art: knife
  to_hit: 1
  strength: 2
  when:
    after_attack:
      - {do: end, effect: poised}

quickened:
  name: Quickened
  help: +1 attack.
  art: rage
  attacks: 1

enraged:
  name: Enraged
  help: +2 strength.
  art: rage
  strength: 2

in_the_shade:
  name: Still fresh
  help: When this runs out, the sun takes 2 wounds in each turn of the wave.
  art: water
  when:
    runs_out:
      - {do: start, effect: sunstruck}
    wave_cleared:
      - {do: end, effect: in_the_shade}

sunstruck:
  name: Sunstruck
  help: Loses 2 wounds at the end of each turn, until the wave is cleared.
  mood: bad
  art: flame
  when:
    turn_end:
      - {do: hurt, wounds: 2, unmodified: true}
    wave_cleared:
      - {do: end, effect: sunstruck}
