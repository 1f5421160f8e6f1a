# yaml-language-server: $schema=../.schemas/trince/hazards.schema.json
# What can lie in wait on a square. The steps are for whoever it is laid on, and for whoever moves
# through it, once a move. Fliers pass over. Nobody drifts into a hazard that they can see, unless
# they are next to an enemy.

fire:
  name: Fire
  help: D6+3 unmodified to whoever moves through it. It burns out at the end of the turn after it
    was thrown.
  art: flame
  thrown: firebomb
  spread: 1             # 3×3 squares
  turns: 2
  steps:
    - {do: hurt, wounds: D6+3, unmodified: true, fire: true}

weak_floor:
  name: Weak floor
  help: It gives way under the first to step on it.
  art: hole
  hidden: true
  steps:
    - {do: start, effect: climbing_out, turns: 1}
