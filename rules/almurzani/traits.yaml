# yaml-language-server: $schema=../.schemas/almurzani/traits.schema.json
# What a fighter can have besides ratings. Each has a kind:
#   style            a major advantage; a fighter has at most one
#   minor_flaw       a minor disadvantage, which gives points back (a cost below 0)
#   major_flaw       a major disadvantage, likewise
#   toughness        lowers the wound roll; at most one
#   defensive_gear   the same

defensive_style:
  {name: Defensive style, kind: style, cost: 2, about: Gives nothing away and waits for a mistake.}
unorthodox_style:
  {name: Unorthodox style, kind: style, cost: 2, about: Does what no drill master would teach.}
legion_drill:
  {name: Legion drill, kind: style, cost: 2, about: Short steps and shorter thrusts.}
furious_style:
  {name: Furious style, kind: style, cost: 2, about: Never leaves a moment to think.}
dancing_style:
  {name: Dancing style, kind: style, cost: 2, about: Is never where the blow lands.}

cocky: {name: Cocky, kind: minor_flaw, cost: -1, about: Plays to the stands at the wrong moment.}
hot_headed: {name: Hot-headed, kind: minor_flaw, cost: -1, about: Rises to every taunt.}
stiff_joints: {name: Stiff joints, kind: minor_flaw, cost: -1, about: Old bones are slow to warm.}
half_blind: {name: Half blind, kind: major_flaw, cost: -2, about: Sees a blow late or not at all.}
faint_heart: {name: Faint heart, kind: major_flaw, cost: -2, about: Flinches before the steel is near.}

thick_hide: {name: Thick hide, kind: toughness, cost: 2, about: Scales like roof tiles.}
fine_armour: {name: Fine armour, kind: defensive_gear, cost: 2, about: Made to measure by a master.}
