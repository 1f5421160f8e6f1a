# yaml-language-server: $schema=../.schemas/trince/scenery.schema.json
# A house rule.

name: Scenery
help: "The floor changes between waves: pillars, pits, braziers, spikes and levers."

lever_turns: 3      # a lever can be pulled again after this many turns
