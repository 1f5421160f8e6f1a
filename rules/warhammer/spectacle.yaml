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
      to_hit: -1
      disables: weapon_arm
      guards: [vambraces, shoulder_guard, full_iron]
    shield_arm:
      name: Shield arm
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
    spear: {name: Spear, range: 10, strength: 5, injury: 1}
    trident: {name: Trident, range: 7, strength: 5, injury: 2}
    dagger: {name: Dagger, range: 6}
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
  help: A natural 6 to wound rolls on a table for the kind of weapon. It may disarm or drive back.
  usual: blades         # the table of criticals.yaml for a weapon that none of them lists
  shots: missiles       # and for whatever is shot or thrown

fair_points:
  name: Fair points
  help: Gear, skills and stats cost what they are worth in a bout.
  entry_cost: 2         # added to the first skill from each set
  # The rest is printed by `python -m tools.fair_points`.
  prices: {}
  stats: {}
  extras: {}
