# yaml-language-server: $schema=../.schemas/warhammer/house_rules.schema.json
# Our additions to the tabletop game. Each is off unless it is chosen.

stances:
  name: Stances
  help: Before each melee, every fighter in contact picks how to fight it, or gives up.
  usual: steady         # the entry of stances.yaml that is always allowed, and offered first

heavy_blows:
  name: Heavy blows
  help: A fighter who is knocked down also slides back out of the lock, and can be charged again.
  slide: 2              # inches
