# yaml-language-server: $schema=../.schemas/warhammer/skills.schema.json
# Skills. `set` is an id from skill_sets.yaml, and gear.yaml lists the modifiers.

strike_to_injure:
  name: Strike to Injure
  set: combat
  cost: 5
  modifiers:
    - {injury: 1}

combat_master:
  name: Combat Master
  set: combat
  cost: 5
  modifiers:
    - {attacks: 1, when: outnumbered}

web_of_steel:
  name: Web of Steel
  set: combat
  cost: 5
  modifiers:
    - {injury: 1, when: critical}

expert_swordsman:
  name: Expert Swordsman
  set: combat
  cost: 5
  modifiers:
    - {reroll_misses: yes, when: charging, using: sword}

step_aside:
  name: Step Aside
  set: combat
  cost: 5
  modifiers:
    - {step_aside: 5}

mighty_blow:
  name: Mighty Blow
  set: strength
  cost: 5
  modifiers:
    - {strength: 1}

resilient:
  name: Resilient
  set: strength
  cost: 5
  modifiers:
    - {foe_strength: -1}

strongman:
  name: Strongman
  set: strength
  cost: 5
  modifiers:
    - {not_slowed_by: heavy_weapon}

lightning_reflexes:
  name: Lightning Reflexes
  set: speed
  cost: 5
  modifiers:
    - {strikes: first, when: charged}

jump_up:
  name: Jump Up
  set: speed
  cost: 5
  modifiers:
    - {ignores: [knocked_down]}

dodge:
  name: Dodge
  set: speed
  cost: 5
  modifiers:
    - {dodge: 5}

# The tricks of the gladiator types in schools/types.yaml. The builder does not sell them.

light_feet:
  name: Light Feet
  set: speed
  cost: 10
  for_sale: no
  modifiers:
    - {breaks_away: 4}

stunning_flurry:
  name: Flurry
  set: combat
  cost: 10
  for_sale: no
  modifiers:
    - {attacks: 1}
    - {flurry: 3}

give_ground:
  name: Give Ground
  set: speed
  cost: 10
  for_sale: no
  modifiers:
    - {gives_ground: 4, breaks_away: 4}

shield_hook:
  name: Hook
  set: combat
  cost: 10
  for_sale: no
  modifiers:
    - {ignores_shields: yes}

parry_and_riposte:
  name: Riposte
  set: combat
  cost: 10
  for_sale: no
  modifiers:
    - {ripostes: yes, strikes: last}

run_down:
  name: Run Down
  set: speed
  cost: 10
  for_sale: no
  modifiers:
    - {pursues: 4}
    - {to_hit: 1, strength: 1, injury: 1, when: charging}

shield_barge:
  name: Shield Barge
  set: strength
  cost: 10
  for_sale: no
  modifiers: []

shrug_off:
  name: Shrug Off
  set: strength
  cost: 10
  for_sale: no
  modifiers:
    - {ignores: [deft_strike, knocked_down], unless: tired}
    - {to_hit: -1, no_parry: yes, when: tired}
