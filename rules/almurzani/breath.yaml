# yaml-language-server: $schema=../.schemas/almurzani/breath.schema.json
# The house rule Breath. Its gambits are in stakes.yaml, and its rivals' habits in habits.yaml.
name: Breath
help: A duel of several exchanges. Secret gambits cost breath, blows take poise, and rivals have habits.

poise: 5            # a fighter with none left has lost
breath: 4           # at the start
most_breath: 6
opening: 3          # added to the roll of the better pick; Gambits adds its major advantage too
blow: 1             # the least lead that lands a blow
habit_percent: 50   # how often a veteran follows their habit, when they have the breath for it
remembered: 32      # past picks that a fighter is known by in a tournament
