# yaml-language-server: $schema=../.schemas/tournament/mercy.schema.json
# The house rule Mercy and dread. Each number counts major advantages.
name: Mercy and dread
help: Sparing wins the crowd, and leaves a grudge. Slaying makes you dreaded, and you get no quarter.

favour: 2     # for one who spares, in their next bout
grudge: 1     # for the spared, when the two next meet
dread: 1      # for a slayer, in every bout until they spare someone
