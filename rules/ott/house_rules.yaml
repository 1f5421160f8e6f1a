# yaml-language-server: $schema=../.schemas/ott/house_rules.schema.json
# Our additions to the tabletop game. Each is off unless it is chosen.

all_out:
  name: All out
  help: A third declaration. It wounds, and a smaller lead decides the brawl, for either side.
  winning_lead: 1

wall_slam:
  name: Wall slam
  help: A fighter shoved into the wall, a pillar or a portcullis takes a roll on the wall's chart.

throw_any:
  name: Throw anything
  help: Any held weapon can be thrown, even the only one that a fighter came in with.

wild_throws:
  name: Wild throws
  help: A blocked line may be chosen, and a miss flies on at whoever stands behind.

crawl:
  name: Crawl
  help: A fighter with no legs can still drag themselves along by an arm.
  move: 1
