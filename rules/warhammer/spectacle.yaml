# yaml-language-server: $schema=../.schemas/warhammer/spectacle.schema.json
# More house rules: what happens inside a blow, and what things cost. Each is off unless chosen.

fling: 2.5              # inches that gear flies when it is struck from a hand

aimed_blows:
  name: Aimed blows
  help: Aim at the head to end it sooner, at an arm to send its gear flying, or at a leg to lame.
  guard: 1              # how much better the save is, of a part that is guarded
  aims:                 # the first is the plain blow
    body:
      name: Body
    head:
      name: Head
      to_hit: -1
      injury: 1
      guards: [helmet, smooth_helmet, crested_helmet, full_iron]
    weapon_arm:
      name: Weapon arm
      short: Arm
      to_hit: -1
      disables: weapon_arm
      guards: [vambraces, shoulder_guard, full_iron]
    shield_arm:
      name: Shield arm
      short: Shield
      to_hit: -1
      disables: shield_arm
      guards: [vambraces, full_iron]
    leg:
      name: Leg
      to_hit: -1
      disables: leg
      guards: [greaves, high_greaves, full_iron]
  limbs:                # gear.yaml lists the modifiers
    weapon_arm:
      name: Weapon arm disabled
      modifiers:
        - {to_hit: -1}
    shield_arm:
      name: Shield arm disabled
    leg:
      name: Lamed
      modifiers:
        - {strikes: last}

missiles:
  name: Missiles
  help: A spear, trident, dagger or net can be thrown. It lands on the sand, for anyone to pick up.
  thrown:               # each is a `missile`, as gear.yaml describes it
    spear: {name: Spear, verb: Throw spear at, range: 10, strength: 5, injury: 1}
    trident: {name: Trident, verb: Throw trident at, range: 7, strength: 5, injury: 2}
    dagger: {name: Dagger, verb: Throw dagger at, range: 6}
    net:
      name: Net
      verb: Net
      range: 5
      in_contact: yes
      snare:            # with no `escape`, it holds until a round is spent on it
        name: Netted
        modifiers:
          - {to_hit: -1, no_parry: yes}

criticals:
  name: Critical hits
  help: A natural 6 to wound rolls on the weapon’s table, and a foe on their last W is easier to finish.
  usual: blades         # the table of criticals.yaml for a weapon that none of them lists
  shots: missiles       # and for whatever is shot or thrown
  finishing: 1          # added to a blow's rolls to hit and to wound a foe on their last W

openings:
  name: Openings
  help: Whoever presses or tires is easier to hit, a guard strikes back, and a lone attack seldom misses.
  stances:              # added to those of stances.yaml
    press:
      - {foe_to_hit: 1}
    guard:
      - {ripostes: yes}
  lone_attack_rerolls: yes  # a fighter with just one attack a round re-rolls misses
  tired: 1              # added to rolls to hit and to wound, late in a bout

fair_points:
  name: Fair points
  help: Gear, skills and stats cost what they are worth in a bout.
  entry_cost: 1         # added to the first skill from each set
  heavy_armour:         # each point of save beyond so many costs this much more
    beyond: 4
    cost: 4
  # The rest is printed by `python -m tools.fair_points`.
  second_weapon: 2
  prices:
    dagger: 2
    hand_weapon: 3
    sword: 10
    two_hander: 11
    spear: 9
    glaive: 8
    trident: 9
    net: 2
    buckler: 6
    small_shield: 2
    large_shield: 5
    tunic: 1
    light_armour: 2
    breastplate: 2
    vambraces: 2
    greaves: 2
    helmet: 2
    strike_to_injure: 3
    combat_master: 1
    web_of_steel: 1
    expert_swordsman: 1
    step_aside: 4
    mighty_blow: 4
    resilient: 3
    strongman: 1
    lightning_reflexes: 1
    jump_up: 2
    dodge: 4
  stats:
    m: 1
    ws: 11
    bs: 1
    s: 6
    t: 5
    w: 3
    i: 1
    a: 5
  extras:
    swordsman: []
    twin_blades: [lightning_reflexes]
    lancer: [breastplate, greaves, helmet]
    netter: [step_aside, light_armour]
    bulwark: [light_armour]
    headsman: [strongman, strike_to_injure, web_of_steel]
