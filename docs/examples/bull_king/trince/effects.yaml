royal_temper:
  name: Royal temper
  help: Once he has lost wounds, he sees red at the start of a turn on a 5 or 6.
  when:
    turn_start:
      - do: check
        that: hurt
        steps:
          - do: roll
            title: The king's temper
            chart:
              1-4: {says: He snorts}
              5-6:
                says: He sees red
                steps:
                  - {do: start, effect: seeing_red, turns: 1}

seeing_red:
  name: Seeing red
  help: +2 strength, but he is easier to hit.
  art: rage
  strength: 2
  to_be_hit: 1
