berserk:
  name: Berserk
  set: strength
  cost: 5
  when:
    wounded:              # each time that the bearer is injured, or loses W
      - {do: start, effect: rage}               # with no `turns`, it lasts the whole bout
      - {do: start, effect: frenzy, turns: 1}   # for the rest of this round, and the next
