# yaml-language-server: $schema=../.schemas/warhammer/building.schema.json
# What every gladiator starts with, and what there is to spend.

profile:
  m: 6          # Move, in inches
  ws: 3         # Weapon Skill
  bs: 3         # Ballistic Skill
  s: 3          # Strength
  t: 3          # Toughness
  w: 3          # Wounds
  i: 3          # Initiative
  a: 1          # Attacks
  ld: 5         # Leadership: here, popularity with the crowd

points: 20
stat_cost: 10   # for each +1
stat_steps: 1   # how many +1s may be bought in all
stats_for_sale: [m, ws, bs, s, t, w, i, a]
