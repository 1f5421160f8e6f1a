# With these two, the weights add up to 106, so the event table is rolled on a D106.

foul_air:
  name: Foul air
  text: Something stirs in the drains.
  weight: 3
  mood: bad
  art: skull
  steps:
    - do: roll
      title: The drains
      chart:
        1-3:
          says: A reek that catches the throat
          steps:
            - {do: start, who: everyone, effect: fever, turns: D3}
        4-6:
          says: It climbs out
          steps:
            - {do: release, monster: plague_toad}

physician:
  name: The physician
  text: A doctor in a beaked mask throws down his remedy.
  weight: 3
  mood: good
  art: potion
  steps:
    - {do: drop, item: theriac}
