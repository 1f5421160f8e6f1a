# yaml-language-server: $schema=../.schemas/almurzani/house_rules.schema.json
# Our addition to the Almurzani. It is off unless it is chosen.

gambits:
  name: Gambits
  help: Before each exchange both pick a gambit in secret. The better pick is a major advantage.
