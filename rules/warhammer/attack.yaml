# yaml-language-server: $schema=../.schemas/warhammer/attack.schema.json
# The numbers of an attack. Each roll is one D6.

to_hit: 4               # at equal WS; each point of difference moves it by 1. Parries use it too
to_shoot: 7             # a shot or a throw needs this, less BS
to_wound: 4             # when S equals T; each point of difference moves it by 1
easiest: 2              # no roll to hit, parry, save or wound needs less than this
hardest: 6              # and none to hit, parry or wound needs more
no_armour: 7            # the save before any armour; one that needs over 6 is not rolled
plain_strength: 3       # each point of S above this makes the save 1 worse, and each below 1 better
critical: 6             # a natural roll to wound of this or more is a critical hit

unarmed: bare_hands     # the entry of gear.yaml that stands in for a weapon
second_weapon_attacks: 1
fewest_attacks: 1       # that an enemy's net can leave
slam: knocked_down      # the injury of one who is driven back against the wall or a pillar

injury:                 # ids from injuries.yaml; a total over 6 counts as 6
  1: glancing_blow
  2: deft_strike
  3: knocked_down
  4: hampered
  5: stunned
  6: incapacitated
