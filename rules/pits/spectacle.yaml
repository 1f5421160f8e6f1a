# yaml-language-server: $schema=../.schemas/pits/spectacle.schema.json
# More of our additions to the pits. Each is off unless it is chosen.

challenges:
  name: Challenges
  help: Choose one of three challenges a day. More risk pays more points and renown, and renown earns the title bout.
  foes: [-5, 0, 5]      # one challenge for each: the foe's points, over the gladiator's own
  within: 2             # if no rival is so near to that, the house brings one in
  rewards:              # for a win, by the risk: the foe's lead in points, plus the risk of the terms
    - {name: Safe, points: 0, renown: 1}
    - {name: Fair, from_risk: -2, points: 2, renown: 2}
    - {name: Bold, from_risk: 3, points: 4, renown: 3}
    - {name: Reckless, from_risk: 8, points: 6, renown: 5}
  title_renown: 15      # that a stable needs to challenge the Overseer
  title_stake: 5        # the renown that it loses if the Overseer keeps the title

short_season:
  name: Short season
  help: A season is short enough for an evening or two, and on its last day anyone may challenge the Overseer.
  days: 20
