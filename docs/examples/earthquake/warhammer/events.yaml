# The same steps as in ott/events.yaml: these are the ones that both modes know.
tremor:
  name: Tremor
  text: The ground heaves, and everybody staggers.
  weight: 2
  mood: bad
  art: dust
  steps:
    - {do: push, who: everyone, inches: 1}      # nobody did it, so each way is rolled

falling_stone:
  name: Falling stone
  text: A block breaks away from the emperor's box.
  weight: 1
  round: 3                                      # and it always happens in round 3
  mood: bad
  art: rock
  steps:
    - do: pick
      who: fighter                              # one at random: the target of the steps inside
      steps:
        - {do: push, who: neighbours, within: 2, inches: 2}
        - do: harm                              # OTT reads the chart, and Warhammer the strength
          chart: {1-3: no_effect, 4-5: disarm, 6: lose_leg}
          strength: 3
        - {do: start, effect: dazed, turns: 1}
        - {do: lay, terrain: pillar, at: target, radius: 0.4}
