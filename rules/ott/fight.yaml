# yaml-language-server: $schema=../.schemas/ott/fight.schema.json
# The numbers of an OTT fight. Distances are in inches.

usual_arena: great_oval # these three stand when nothing else is chosen
usual_build: average
usual_weapon: sword

base_width: 1
entry: 1.8              # how far in from the gate a fighter starts
move: 7
move_on_one_leg: 4
item_reach: 0.25        # how near a base must come to the middle of an item to pick it up

winning_lead: 2         # anything closer is a stalemate
lost_limb: -1           # added to the brawl roll for each limb lost
push: 3
move_after_push: 1      # the winner of a push may move this much more than usual
knock_back: 3
disarm: 3               # how far behind the victim the item lands
throw_range: 12
event_on: 1             # if events.yaml has any: a D6 of this or less brings one, each round

quiet_rounds: 20        # with no limb or life lost for this long, the crowd picks the champion
warning_from: 15
round_cap: 500          # no fight lasts longer
