# yaml-language-server: $schema=../.schemas/pits/styles.schema.json
# The styles in which rivals fight. A rival buys down the list in order, first with the building
# points and then with experience, and saves up for whatever is next. Each item is gear or a skill
# from rules/warhammer/, or a stat to raise by 1. What no longer fits is passed over.

duellist:
  name: Duellist
  buys: [sword, buckler, ws, ws, light_armour, helmet, a, dodge, ws, mighty_blow, t, resilient, s,
         step_aside, a, w]

fencer:
  name: Fencer
  buys: [sword, dagger, ws, ws, helmet, mighty_blow, resilient, t, a, dodge, ws, s, step_aside, w]

dancer:
  name: Dancer
  buys: [sword, dagger, dodge, ws, ws, tunic, jump_up, a, t, ws, mighty_blow, resilient, step_aside,
         s]

butcher:
  name: Butcher
  buys: [hand_weapon, hand_weapon, a, ws, mighty_blow, ws, strike_to_injure, t, s, ws, resilient, a,
         w]

hoplite:
  name: Hoplite
  buys: [spear, sword, helmet, ws, light_armour, ws, breastplate, mighty_blow, a, t, ws, resilient,
         greaves, s]

ironclad:
  name: Ironclad
  buys: [sword, buckler, breastplate, greaves, ws, helmet, light_armour, ws, vambraces, a, t,
         resilient, ws, mighty_blow, s, w]

tower:
  name: Tower
  buys: [sword, large_shield, helmet, ws, light_armour, breastplate, ws, a, greaves, mighty_blow,
         resilient, t, ws, s]

fisher:
  name: Fisher
  buys: [trident, net, tunic, ws, dodge, a, ws, mighty_blow, t, ws, resilient, a, s, step_aside]

executioner:
  name: Executioner
  buys: [two_hander, helmet, tunic, ws, a, ws, strongman, resilient, t, ws, a, dodge, w,
         strike_to_injure]

reaper:
  name: Reaper
  buys: [glaive, ws, helmet, a, light_armour, ws, dodge, t, ws, a, resilient, breastplate, w,
         step_aside]

brawler:
  name: Brawler
  buys: [hand_weapon, buckler, ws, mighty_blow, resilient, ws, a, t, light_armour, ws, s, dodge, w]

twin_swords:
  name: Twin Swords
  buys: [sword, sword, light_armour, ws, ws, step_aside, a, mighty_blow, t, ws, resilient,
         strike_to_injure, s, dodge]
