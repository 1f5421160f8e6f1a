dazed:
  name: Dazed
  help: −1 in a brawl, until the dust settles.
  mood: bad
  art: dust
  brawl: -1
