# yaml-language-server: $schema=../.schemas/pits/lessons.schema.json
# The talents and skills of attendants.
#
#   kind      talent or skill
#   trade     only this trade can learn it; leave it out, and any can
#   service   added to the service check; 1 unless it says otherwise
#   patron    added to the patron roll

steady_hands:
  name: Steady Hands
  about: Does fine work with the gate already rising.
  kind: talent
  cost: 7

keen_eye:
  name: Keen Eye
  about: Sees what is wrong before it is mentioned.
  kind: talent
  cost: 7

long_memory:
  name: Long Memory
  about: Has seen this very thing before, in a worse year.
  kind: talent
  cost: 7

tireless:
  name: Tireless
  about: Is still at it when the lamps burn out.
  kind: talent
  cost: 7

calm_voice:
  name: Calm Voice
  about: Can make the proudest fighter sit still.
  kind: talent
  cost: 7

well_connected:
  name: Well Connected
  about: Dines with people who have money to give away.
  kind: talent
  cost: 7
  patron: 1

footwork: {name: Footwork, kind: skill, cost: 5, trade: trainer}
post_drill: {name: Post Drill, kind: skill, cost: 5, trade: trainer}
sparring: {name: Sparring, kind: skill, cost: 5, trade: trainer}
ringcraft: {name: Ringcraft, kind: skill, cost: 5, trade: trainer}

stitching: {name: Stitching, kind: skill, cost: 5, trade: surgeon}
bonesetting: {name: Bonesetting, kind: skill, cost: 5, trade: surgeon}
herb_lore: {name: Herb Lore, kind: skill, cost: 5, trade: surgeon}
massage: {name: Massage, kind: skill, cost: 5, trade: surgeon}

whetting: {name: Whetting, kind: skill, cost: 5, trade: armourer}
riveting: {name: Riveting, kind: skill, cost: 5, trade: armourer}
tempering: {name: Tempering, kind: skill, cost: 5, trade: armourer}
strap_work: {name: Strap Work, kind: skill, cost: 5, trade: armourer}

oratory: {name: Oratory, kind: skill, cost: 5, trade: herald}
placards: {name: Placards, kind: skill, cost: 5, trade: herald}
rumour: {name: Rumour, kind: skill, cost: 5, trade: herald}
fanfares: {name: Fanfares, kind: skill, cost: 5, trade: herald}
