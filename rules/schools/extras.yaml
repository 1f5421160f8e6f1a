# yaml-language-server: $schema=../.schemas/schools/extras.schema.json
# Rules that are on unless they are switched off.

weight_rule:
  name: The weight rule
  help: Two light gladiators are not matched, and nor are two heavy ones.
