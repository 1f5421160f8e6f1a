# yaml-language-server: $schema=../.schemas/trince/house_rules.schema.json
# Our additions to the tabletop game. Each is off unless it is chosen.

restless_crowd:
  name: Restless crowd
  help: A bored crowd, or one kept waiting by a long wave, sends monsters in place of gifts. In an
    empty arena you may call the next release at once, which excites it.
  from_turn: 20         # of a wave
  call_points: 1
