ablaze:
  name: Ablaze
  help: Burns at the start of each turn, and sets light to anyone who comes into contact.
  art: flame
  when:
    turn_start:
      - do: roll
        title: Fire
        chart:
          1-3: no_effect
          4-5: disarm
          6: lose_arm
    contact:              # when either of two bases walks or slides up to the other
      - do: check
        who: other
        under: ablaze
        otherwise:        # so that two who burn do not keep each other alight for ever
          - {do: start, effect: ablaze, turns: 2}
