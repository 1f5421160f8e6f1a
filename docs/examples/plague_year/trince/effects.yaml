fever:                  # a timed effect: the step that starts it says for how long
  name: Fever
  help: −1 strength, and a wound at the end of the turn on a roll of 1.
  mood: bad
  art: skull
  strength: -1
  when:
    turn_end:
      - do: roll
        title: Fever
        chart:
          1:
            says: It burns
            steps:
              - {do: hurt, wounds: 1, unmodified: true}
          2-6: {says: It simmers}

contagious:             # a trait is an effect that a creature always has
  name: Contagious
  help: Whoever it wounds has a fever for D3 turns.
  when:
    wounds:
      - {do: start, who: other, effect: fever, turns: D3}
