# Events for Trince's Arena. The Workshop can fire any of them, whatever its weight.
# `harena rules trince/events` prints the game's own, which show every kind of step.

hornets:
  name: Hornets
  text: Somebody has thrown a nest.
  weight: 0           # 0 is never, and 3 is about three events in a hundred
  mood: bad           # or good
  steps:
    - do: roll
      who: everyone   # each rolls in turn; without this line, only the warrior does
      title: The swarm
      chart:
        1-3:
          says: Stung
          steps:
            - {do: hurt, wounds: 1, unmodified: true}
            - {do: start, effect: blinded, turns: D3}
        4-6:
          says: It passes by
