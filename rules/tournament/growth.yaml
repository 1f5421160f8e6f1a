# yaml-language-server: $schema=../.schemas/tournament/growth.schema.json
# The house rule Growth. Ratings and traits cost what they do in almurzani/.
name: Growth
help: A survivor who enters again has points to spend on ratings, traits and old wounds.

points: 2           # for surviving a tournament
wins_to_a_point: 2  # bouts won in it, for each point more
mending: 2          # what it costs to overcome a permanent wound
