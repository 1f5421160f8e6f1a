# yaml-language-server: $schema=../.schemas/warhammer/effects.schema.json
# Timed effects, which the step `start` puts on a fighter. The game as written has none.
#
#   name, help         what its mark and tooltip say
#   mood, art          good or bad, and the picture of its mark
#   m ws bs s t i a ld added to the profile while it lasts; no stat goes below 1
#   modifiers          the same as on gear: gear.yaml lists them
#   prevents           a list of move, attacks or turn
#   charges            it ends when `wear` steps have used them up
#   when               steps to follow at certain moments, as on gear, and also `runs_out`
#
# venom:
#   name: Venom
#   help: It burns.
#   mood: bad
#   art: poison
#   ws: -1
#   when:
#     runs_out:
#       - {do: hurt, wounds: 1}
