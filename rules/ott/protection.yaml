# yaml-language-server: $schema=../.schemas/ott/protection.schema.json
# Shields and armour. `save` is the least roll of a D6 that stops an effect.
# The shield is tried first, then the armour. Neither stops a blow that kills outright.

shield:
  name: Shield
  cost: 15
  save: 5

armour:
  name: Armour
  cost: 50
  save: 3
  worn: yes      # so it takes no hand, and cannot be knocked away
