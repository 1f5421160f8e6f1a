# yaml-language-server: $schema=../.schemas/ott/effects.schema.json
# Timed effects. The game as written has none. A step gives one to a fighter:
#   {do: start, effect: venom, turns: 2}
#
# venom:
#   name: Venom
#   help: −1 in a brawl, and then the leg goes.
#   brawl: -1             # also: move, chart_bonus, save, and prevents: [move, attacks, turn]
#   when:
#     runs_out:
#       - {do: lose_leg}
