# yaml-language-server: $schema=../.schemas/almurzani/stakes.schema.json
# The gambits of the house rule Breath. At least one must cost nothing.
#   breath   what picking it gains, or below 0 costs
#   force    the poise that its blow takes
#   winds    the breath that its blow takes
#   waits    when both picks wait, no dice are rolled
#   motion   how it looks: rush, dart, block or overhead

press: {name: Press, breath: -1, force: 2, beats: [feint], motion: rush}
feint: {name: Feint, breath: -1, force: 1, winds: 1, beats: [guard, smash], motion: dart}
guard: {name: Guard, breath: 2, force: 1, waits: true, beats: [press], motion: block}
smash: {name: Smash, breath: -3, force: 3, beats: [press, guard], motion: overhead}
