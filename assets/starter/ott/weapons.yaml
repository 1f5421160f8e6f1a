# Weapons for Gladiator OTT. Indent with spaces, never with tabs.
# Save this file while the game is open, and the change shows at once.

club:               # its id: a new one adds a weapon
  name: Club
  cost: 10          # gold, in the ladder's shop
  art: hammer       # or a drawing in this mod, such as art/club.svg
  chart:            # what each face of a D6 does to the loser of a brawl
    1-2: no_effect
    3-4: knock_back
    5: disarm       # the others are lose_arm, lose_leg, lose_head and impale
    6: smash_head

# To try one of these, delete the # and one space from the start of each of its lines.
# A known id changes only the fields that you give:

# sword:
#   cost: 12

# `like` starts a new weapon from another:

# pike:
#   like: spear
#   name: Pike

# And this takes one out of the game:

# flail:
#   remove: true
