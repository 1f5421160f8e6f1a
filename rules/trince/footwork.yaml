# yaml-language-server: $schema=../.schemas/trince/footwork.schema.json
# A house rule.

name: Footwork
help: "Step round a monster with no roll, and shove it into whatever is behind."

free_steps: 1       # each turn, to another square next to the same monster, with no escape roll
shove: 2            # squares that a small monster slides,
big_shove: 1        # and a big one
big_from_level: 3   # monsters of this level or more are big, and so are bosses
collision: 2        # wounds for each side, whatever its toughness and armour
