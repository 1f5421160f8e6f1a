# yaml-language-server: $schema=../.schemas/trince/crowd.schema.json
# What moves the crowd, in points, and what a point is worth. Chants and showing off give their
# points in effects.yaml and shows.yaml.

death_blow: 1           # these excite
showy_kill: 1           # by fire or a thrown knife
flourish_kill: 1
spectator_saved: 2      # for each wave that a spectator lives through

flourish_miss: 1        # these bore
idle_turn: 1            # each turn without an attack, once the crowd's patience is out
patience: 3             # turns in a row that it forgives

percent_a_point: 5      # the purse grows or shrinks by this for each net point,
least_percent: 50       # within these limits
most_percent: 200
