# yaml-language-server: $schema=../.schemas/spectacle/perils.schema.json
# The house rule `perils`: where they are laid, and how many. They are listed in ../perils.yaml.

name: Perils
help: Trapdoors, fire, chariots and beasts. Each is marked on the sand first, and strikes whoever is on its mark.

fight_within: 4     # two enemies this many inches apart, or fewer, are a fight
nearest: 1          # a mark is laid between these distances from the middle of a fight
furthest: 2.5
patience: 2         # after this many whole rounds in no fight, one is laid under the fighter

fighters_each: 2    # one mark for every so many fighters standing
more_every: 8       # and one more after every so many rounds,
most_more: 1        # up to this many more

close_in_after: 4   # after this many rounds, marks are laid under a fight and not beside it:
closest: 0.5        # this many inches from its middle, if there is room
