# yaml-language-server: $schema=../.schemas/trince/spells.schema.json
# A caster's power each turn is the event die plus their level. Each spell may be cast once a turn,
# for as long as the power lasts.

bolt:
  name: Bolt
  help: Strikes a monster in sight for D6 unmodified. It never misses.
  art: bolt
  power: 4
  aim: in_sight
  steps:
    - {do: hurt, wounds: D6, unmodified: true}

ward:
  name: Ward
  help: +2 armour for the rest of this turn.
  art: ward
  power: 3
  needs: [monsters_present]
  steps:
    - {do: start, effect: warded, turns: 1}

heal:
  name: Heal
  help: Heals D3 wounds.
  art: heart
  power: 6
  needs: [hurt]
  steps:
    - {do: heal, wounds: D3}
