berserk:
  name: Berserk
  set: strength
  cost: 5
  when:
    wounded:              # each time that the bearer is injured, or loses W
      - do: check
        under: rage       # is the bearer in a rage already?
        steps:            # then it turns to frenzy
          - {do: end, effect: rage}
          - {do: start, effect: frenzy}
        otherwise:
          - do: check
            under: frenzy
            otherwise:    # neither yet: this is the first wound
              - {do: start, effect: rage}
