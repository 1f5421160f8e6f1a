# yaml-language-server: $schema=../.schemas/schools/house_rules.schema.json
# Our additions to the campaign. Each is off unless it is chosen.

fatigue:
  name: Fatigue
  help: A gladiator who fought in the last Games has their best attribute lowered, so rest them.
  penalty: 1
