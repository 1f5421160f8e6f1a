# yaml-language-server: $schema=../.schemas/warhammer/criticals.schema.json
# With the house rule `criticals`, a critical hit rolls a D6 on its weapon's table, and then rolls
# for injury. Only a bonus, such as Web of Steel's, reaches 7.
#
#   weapons   the gear whose blows roll here. spectacle.yaml names the table for all others
#   injury    added to the injury roll
#   steps     they follow the injury, whatever it is. `target` is the victim, `other` the striker

blades:
  name: Blades
  weapons: [sword, glaive, two_hander, light_sword, curved_sica, beast_claws]
  chart:
    1-2: {name: Deep cut, injury: 1}
    3-4:
      name: Bind and twist
      steps: [{do: disarm}]
    5-6: {name: Laid open, injury: 2}
    7:
      name: Master stroke
      injury: 3
      steps: [{do: disarm}]

blunt:
  name: Blunt
  weapons: [hand_weapon]
  chart:
    1-2:
      name: Sent reeling
      steps: [{do: push, inches: 2}]
    3-4:
      name: Guard smashed
      injury: 1
      steps: [{do: disarm, arm: shield_arm}]
    5-6:
      name: Off their feet
      injury: 1
      steps: [{do: push, inches: 3}]
    7:
      name: Bell-ringer
      injury: 3
      steps: [{do: push, inches: 3}]

points:
  name: Points
  weapons: [spear, trident, dagger, throwing_spear, belt_dagger, beast_tusks]
  chart:
    1-2: {name: Through a gap, injury: 1}
    3-4:
      name: Driven before it
      injury: 1
      steps: [{do: push, inches: 2}]
    5-6: {name: Run through, injury: 2}
    7: {name: Spitted, injury: 4}

unarmed:
  name: Unarmed
  weapons: [bare_hands, studded_glove]
  chart:
    1-2:
      name: Kicked away
      steps: [{do: push, inches: 2}]
    3-5:
      name: Wrist lock
      steps: [{do: disarm}]
    6: {name: On the chin, injury: 2}
    7:
      name: Over the hip
      injury: 2
      steps: [{do: disarm}, {do: push, inches: 3}]

missiles:
  name: Missiles
  chart:
    1-2:
      name: Spun round
      steps: [{do: push, inches: 1.5}]
    3-4:
      name: Shield carried off
      injury: 1
      steps: [{do: disarm, arm: shield_arm}]
    5-6: {name: Dead centre, injury: 2}
    7: {name: Through the visor, injury: 4}
