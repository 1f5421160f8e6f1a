# Everything that a gladiator can hold or wear. `cost` is in building points.
#
# `kind` is one of:
#   weapon   takes a hand, or both with `two_handed: yes`; two weapons give an extra attack
#   shield   takes a hand; a gladiator carries one at most
#   tool     takes a hand, and makes no attacks
#   armour   is worn; each piece can be worn once
#
# Each line under `modifiers` does one or more of these. Skills and stances use the same list.
#   to_hit, strength, injury   added to a blow. On a weapon, they count for its own blows only
#   foe_save                   makes the target's save so much better (the same goes for this)
#   reroll_misses: yes         a miss is rolled again, once (and for this)
#   attacks, parries           so many more each round
#   save                       makes the save so much better; 1 alone is a save of 6+
#   foe_attacks                added to the attacks of each enemy in contact; only the worst counts
#   foe_strength               added to the Strength of blows taken, for the roll to wound
#   dodge, step_aside          the roll that avoids a hit, or a wound
#   no_attacks, no_parry       yes
#   strikes                    always_first, first (with chargers) or last
#   not_slowed_by              a tag: gear that has it does not make its bearer strike last
#   ignores                    a list of ids from injuries.yaml
# A line can be limited with:
#   when, unless               charging, charged, outnumbered, other_hand_empty or critical
#   using                      a tag that the gear must have

bare_hands:       # never bought: it is what a gladiator with no weapon strikes with
  name: Bare hands
  kind: weapon
  cost: 0
  modifiers:
    - {foe_save: 1}

dagger:
  name: Dagger
  kind: weapon
  cost: 2
  art: dagger
  modifiers:
    - {foe_save: 1}

hand_weapon:
  name: Hand weapon
  kind: weapon
  cost: 5
  art: hand_weapon

sword:
  name: Sword
  kind: weapon
  cost: 7
  art: sword
  tags: [sword]
  modifiers:
    - {parries: 1}

two_hander:
  name: Two-hander
  kind: weapon
  two_handed: yes
  cost: 15
  art: two_hander
  tags: [heavy_weapon]
  modifiers:
    - {strength: 2, strikes: last}

spear:
  name: Spear
  kind: weapon
  cost: 10
  art: spear
  modifiers:
    - {strikes: always_first}
    - {strength: 1, when: other_hand_empty}

glaive:
  name: Glaive
  kind: weapon
  cost: 10
  art: glaive
  modifiers:
    - {strikes: always_first}
    - {strength: 1, when: other_hand_empty}

trident:
  name: Trident
  kind: weapon
  cost: 10
  art: trident
  modifiers:
    - {strikes: always_first}
    - {strength: 1, when: other_hand_empty}

net:
  name: Net
  kind: tool
  cost: 7
  art: net
  modifiers:
    - {foe_attacks: -1}

buckler:
  name: Buckler
  kind: shield
  cost: 3
  art: buckler
  modifiers:
    - {parries: 1}

small_shield:
  name: Small shield
  kind: shield
  cost: 5
  art: small_shield
  modifiers:
    - {save: 1}

large_shield:
  name: Large shield
  kind: shield
  cost: 10
  art: large_shield
  modifiers:
    - {save: 2}
    - {strikes: last, unless: charging}

tunic:
  name: Tunic
  kind: armour
  cost: 2
  art: tunic

light_armour:
  name: Light armour
  kind: armour
  cost: 5
  art: light_armour
  modifiers:
    - {save: 1}

breastplate:
  name: Breastplate
  kind: armour
  cost: 5
  art: breastplate
  modifiers:
    - {save: 1}

vambraces:
  name: Vambraces
  kind: armour
  cost: 5
  art: vambraces
  modifiers:
    - {save: 1}

greaves:
  name: Greaves
  kind: armour
  cost: 5
  art: greaves
  modifiers:
    - {save: 1}

helmet:
  name: Helmet
  kind: armour
  cost: 3
  art: helmet
  modifiers:
    - {ignores: [stunned]}
