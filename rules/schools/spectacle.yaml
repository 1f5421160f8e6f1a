# yaml-language-server: $schema=../.schemas/schools/spectacle.schema.json
# More of our additions to the campaign. Each is off unless it is chosen.

lingering_wounds:
  name: Lingering wounds
  help: A hard bout leaves wounds. Each takes 1 W from later bouts, until a Games of rest heals it.
  one_for_every: 2      # W lost in a bout. One who is felled has lost them all
  most: 2
  healed_by_rest: 1     # in each Games in which they do not fight

earned_mercy:
  name: Earned mercy
  help: The crowd is harder to move, but every favour token won in the bout, spent or not, pleads for a loser.
  missio: -2            # added to the campaign's
  most_tokens: 4        # that count, for +1 each

even_types:
  name: Even types
  help: The types that Spectacle favours start with less W, and those that it hinders with more.
  w: {crupellarius: -1, dimachaerius: 1}
