# yaml-language-server: $schema=../.schemas/almurzani/building.schema.json
# Building a fighter. Styles, flaws and the rest have their costs in traits.yaml.

points: 15
rating_cost: 1      # for each step of each rating
highest_rating: 4   # the lowest is 0
usual_rating: 2     # of a fighter for whom none is given
most_flaws: 2
most_agreed: 4      # advantages and disadvantages that players may agree on for one fighter

# How a fighter looks, in whatever they do not choose.
usual_looks: [kobold, sword, no_shield, bare_head, no_armour]
