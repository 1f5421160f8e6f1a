# yaml-language-server: $schema=../.schemas/ott/weapons.schema.json
# The weapons of Gladiator OTT. Whoever wins a brawl rolls a D6 on their weapon's chart.
#
# A chart must give each of the faces 1 to 6 one of these effects:
#   no_effect
#   disarm                          a held item is knocked away
#   knock_back                      the victim slides back
#   lose_arm, lose_leg              the attacker picks left or right
#   lose_head, smash_head, impale   death; no shield or armour helps
# A line may also be a list of them, such as [disarm, knock_back], or have `says` and `steps`.
#
# A weapon may also have:
#   reach: 2            strikes from this many inches off
#   hands: 2            takes both hands
#   brawl: 1            added to the brawl roll
#   throw_range: 6      inches, in place of the usual range; 0 is never
#   ignores: [shield]   or armour: it gives no save against this weapon
#   when:               steps to follow at certain moments

sword:
  name: Sword
  cost: 10
  art: sword
  chart:
    1-2: no_effect
    3: disarm
    4: lose_leg
    5: lose_arm
    6: lose_head

axe:
  name: Axe
  cost: 15
  art: axe
  chart:
    1-3: no_effect
    4: lose_leg
    5: lose_arm
    6: lose_head

hammer:
  name: Hammer
  cost: 20
  art: hammer
  chart:
    1-2: no_effect
    3-5: knock_back
    6: smash_head

spear:
  name: Spear
  cost: 15
  art: spear
  chart:
    1-4: no_effect
    5-6: impale

trident:
  name: Trident
  cost: 20
  art: trident
  chart:
    1-3: no_effect
    4-6: impale

flail:
  name: Flail
  cost: 25
  art: flail
  chart:
    1-2: no_effect
    3-4: knock_back
    5-6: smash_head
