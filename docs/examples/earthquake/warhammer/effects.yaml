dazed:
  name: Dazed
  help: −1 WS, until the dust settles.
  mood: bad
  art: dust
  ws: -1
