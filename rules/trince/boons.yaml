# yaml-language-server: $schema=../.schemas/trince/boons.schema.json
# A house rule. The boons are in boon_list.yaml, and the calls to the crowd in calls.yaml.

name: Boons
help: After each wave, pick one of three boons that last the run. Spend the crowd's excitement to
  draw again, to call for an item, or to turn a bad event aside.

offered: 3
redraw: 2               # excited points
avert: 3                # excited points
calls_a_wave: 1
