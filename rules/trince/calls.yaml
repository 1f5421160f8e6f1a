# yaml-language-server: $schema=../.schemas/trince/calls.schema.json
# Under `boons`: what a warrior may ask of the crowd during a wave, for excited points.

knife:
  name: Call for a knife
  help: The crowd throws you a throwing knife.
  art: knife
  cost: 3
  steps:
    - {do: give, item: throwing_knife}

potion:
  name: Call for a potion
  help: The crowd throws you a healing potion, and a true one.
  art: potion
  cost: 7
  steps:
    - {do: give, item: healing_potion}

shield:
  name: Call for a shield
  help: The crowd throws you a shield. You shrug off the next 3 wounds of this turn.
  art: ward
  cost: 4
  steps:
    - {do: start, effect: guarded, turns: 1}
