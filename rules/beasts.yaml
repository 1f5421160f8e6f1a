# yaml-language-server: $schema=./.schemas/beasts.schema.json
# Beasts, for Gladiator OTT and Warhammer-stat. None is in the tabletop rules: one comes in only
# when a scenario or a `release` step lets it in. It is on no side, and cannot win.
#
#   size       inches across its base
#   move       inches a turn
#   hunts      nearest, furthest, most_hurt, least_hurt or last_to_hurt_it
#   ott        what it adds to a brawl roll, the chart that it wounds on, and the wounds that a
#              `deadly_blow` costs it
#   warhammer  its profile, and the gear or skills that are part of it
#   when       steps for certain moments, such as hits, wounds, wounded and turn_start

lion:
  name: Lion
  about: Swift, and it smells blood from across the sand.
  art: lion
  cry: lion
  size: 1.5
  move: 8
  hunts: most_hurt
  wounds: 3
  ott:
    attack: Teeth and claws
    brawl: 1
    deadly_blow: 3
    chart:
      1-2: no_effect
      3-4: lose_arm
      5: lose_leg
      6: lose_head
  warhammer: {ws: 3, s: 3, t: 3, i: 5, a: 2, takes: [beast_claws]}

boar:
  name: Boar
  about: It bears a grudge, and tosses whatever it gores.
  art: boar
  cry: boar
  size: 1.3
  move: 10
  hunts: last_to_hurt_it
  wounds: 2
  ott:
    attack: Tusks
    chart:
      1-3: no_effect
      4: disarm
      5-6: lose_leg
  warhammer: {ws: 3, s: 4, t: 4, i: 3, a: 1, takes: [beast_tusks]}
  when:
    hits:
      - {do: push, who: other, inches: 3}

bear:
  name: Bear
  about: Slow and hard to kill. Wound it, and it throws off everyone near.
  art: bear
  cry: bear
  size: 1.8
  move: 4
  hunts: nearest
  wounds: 5
  ott:
    attack: Paws
    brawl: -1
    chart:
      1: no_effect
      2: knock_back
      3: disarm
      4-5: lose_arm
      6: smash_head
  warhammer: {ws: 3, s: 5, t: 4, i: 2, a: 1, takes: [beast_claws]}
  when:
    wounded:
      - {do: push, who: foes, inches: 2}
