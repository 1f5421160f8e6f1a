# yaml-language-server: $schema=../.schemas/ott/builds.schema.json
# Each fighter has one build.

average:
  name: Average

brutal:
  name: Brutal
  move: -1          # inches added to the move, on two legs or on one
  chart_bonus: 1    # added to rolls on a weapon's chart
  physique: brutal  # how the figure is drawn: average, brutal or agile

agile:
  name: Agile
  move: 1
  edge: 1           # added to their lead in a stalemate, which can make it a win
  physique: agile
