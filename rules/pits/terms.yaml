# yaml-language-server: $schema=../.schemas/pits/terms.schema.json
# The terms of a challenge, with the house rule `challenges`. Each is as likely as any other.
#
#   risk       what the house thinks that they are worth to the foe, in points
#   you, foe   what changes for that fighter, in this bout only: `stats`, `rerolls`, `unarmoured`
#   arena      where it is fought. Terms whose arena is gone are not offered

plain:
  name: A plain bout
  about: No terms but the usual ones.

holiday:
  name: A holiday crowd
  about: Both have +3 LD, so a loser is likely to live.
  risk: -3
  you: {stats: {ld: 3}}
  foe: {stats: {ld: 3}}

no_mercy:
  name: A crowd for blood
  about: Both have −4 LD, so a loser is likely to die.
  risk: 4
  you: {stats: {ld: -4}}
  foe: {stats: {ld: -4}}

stripped:
  name: Stripped to the waist
  about: Neither wears armour. Shields are allowed.
  you: {unarmoured: yes}
  foe: {unarmoured: yes}

bare_chested:
  name: A boast
  about: You wear no armour, and the foe may.
  you: {unarmoured: yes}

sudden_death:
  name: Sudden death
  about: Both start with 1 W less, which suits whoever strikes first.
  you: {stats: {w: -1}}
  foe: {stats: {w: -1}}

bloodied:
  name: First cut to the foe
  about: You start with 1 W less.
  risk: 4
  you: {stats: {w: -1}}

weary_foe:
  name: A weary foe
  about: It is their second bout today, and they start with 1 W less.
  risk: -4
  foe: {stats: {w: -1}}

darling:
  name: The house’s darling
  about: The foe re-rolls their first 2 misses.
  risk: 2
  foe: {rerolls: 2}

spikes:
  name: Among the spikes
  about: It is fought in the Spike Pits, where a shove can end it.
  risk: 1
  arena: spike_pits

fire:
  name: By firelight
  about: It is fought in the Ring of Fire, where a shove can end it.
  risk: 1
  arena: ring_of_fire
