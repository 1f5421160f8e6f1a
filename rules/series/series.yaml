# yaml-language-server: $schema=../.schemas/series/series.schema.json
# A series: first to so many wins, with gear drafted from one rack before each fight.

wins: 3           # unless the players choose otherwise

limit:            # first to 3 is at most 2 × 3 + 1 fights, and then a decider if one is needed
  for_each_win: 2
  more: 1

most_picks: 16    # in one draft, by everyone together
spare: 1          # things that are left over, so that even the last pick is a choice
