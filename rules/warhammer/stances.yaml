# yaml-language-server: $schema=../.schemas/warhammer/stances.schema.json
# With the house rule `stances`, a fighter takes one of these for each round of melee.
# gear.yaml lists the modifiers.
#
#   favour        added to LD for this bout's verdict, each time that the stance is taken
#   most_favour   the most that this stance can add in one bout
#   yields        the fighter loses at once. A stunned fighter can still do this
#   needs         only those with this gear or skill are offered it

steady:
  name: Steady

press:
  name: Press
  modifiers:
    - {to_hit: 1, no_parry: yes}

guard:
  name: Guard
  modifiers:
    - {attacks: -1, parries: 1}

barge:
  name: Barge
  needs: shield_barge
  modifiers:
    - {attacks: -1, strikes: first, strength: 1, drives_back: 2}

showboat:
  name: Showboat
  favour: 1
  most_favour: 2
  modifiers:
    - {no_attacks: yes}

yield:
  name: Yield
  favour: 2
  yields: yes
