# yaml-language-server: $schema=../.schemas/schools/attributes.schema.json
# What each score of an attribute gives in a bout. A score beyond either end counts as that end.
# A stat that no line sets is as in warhammer/building.yaml.

speed:
  0: {m: 2, i: 1}
  1: {m: 3, i: 1}
  2: {m: 4, i: 2}
  3: {m: 5, i: 3}
  4: {m: 6, i: 4}
  5: {m: 7, i: 5}
  6: {m: 8, i: 6}
  7: {m: 9, i: 7}

attack:
  1: {ws: 3, bs: 3, s: 3, a: 2}
  2: {ws: 4, bs: 4, s: 3, a: 2}
  3: {ws: 4, bs: 4, s: 4, a: 2}
  4: {ws: 4, bs: 5, s: 5, a: 2}
  5: {ws: 5, bs: 5, s: 5, a: 2}
  6: {ws: 5, bs: 5, s: 5, a: 3}

defence:
  1: {t: 3, w: 3}
  2: {t: 3, w: 4}
  3: {t: 4, w: 4}
  4: {t: 4, w: 5}
  5: {t: 4, w: 6}
  6: {t: 5, w: 6}
  7: {t: 5, w: 7}
