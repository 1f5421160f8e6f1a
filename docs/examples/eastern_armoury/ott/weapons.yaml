# Each drawing is 200 by 320, points up, and is gripped at (100, 220).

khopesh:                # its hook pulls weapons and shields away
  name: Khopesh
  cost: 15
  art: art/khopesh.svg
  chart:
    1: no_effect
    2-4: disarm
    5: lose_arm
    6: lose_head

war_scythe:             # it reaps legs
  name: War scythe
  cost: 15
  art: art/war_scythe.svg
  chart:
    1-2: no_effect
    3-5: lose_leg
    6: lose_head

bull_mace:              # a hammer's price and a hammer's chart, in another shape
  like: hammer
  name: Bull mace
  art: art/bull_mace.svg
