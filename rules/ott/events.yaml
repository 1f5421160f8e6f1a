# yaml-language-server: $schema=../.schemas/ott/events.schema.json
# Things that happen at the start of a round. The game as written has none. Once there are any,
# a D6 is rolled each round against `event_on` in fight.yaml, and the weights say which comes.
#
# loose_stone:
#   name: A loose stone
#   text: Somebody stumbles.
#   weight: 1
#   mood: bad
#   steps:
#     - {do: disarm, who: fighter}
