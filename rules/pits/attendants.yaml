# yaml-language-server: $schema=../.schemas/pits/attendants.schema.json
# Attendants serve a gladiator after a win. They never fight.

profile: {m: 6, ws: 1, bs: 1, s: 2, t: 3, w: 1, i: 3, a: 1, ld: 5}
points: 20            # for one stat, talents and skills; see lessons.yaml
stat_cost: 10         # for each +1. Of the stats, only T enters a roll
stat_steps: 1         # how many +1s the first points may buy in all
in_the_house: 6       # how many attendants the house keeps

service:              # at or under their LD, plus their lessons, less the gladiator's LD
  dice: 2D6
  always_succeeds: 2  # this total or less
  success: {ld: 1, experience: 1}
  failure: {ld: -1}
  lowest_ld: 2
  rerolls: 1          # that success gives the gladiator for the next bout

patron:               # under the mean of the two T, plus their lessons
  dice: 2D6
  notice: {ld: 3, experience: 15}
