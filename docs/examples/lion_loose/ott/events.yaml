lion_loose:
  name: The lion
  text: A gate rattles up, and something comes out of the dark.
  mood: bad
  round: 3                # it comes at the start of this round, with no roll
  weight: 0               # with 1 or more, the event die could bring another in any round
  steps:
    - {do: release, beast: lion}   # one of beasts.yaml
