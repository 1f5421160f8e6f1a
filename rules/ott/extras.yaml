# yaml-language-server: $schema=../.schemas/ott/extras.schema.json
# The author's optional rules. Each is on unless it is switched off at set-up.

builds_and_gear:
  name: Builds and gear
  help: Fighters choose a build, weapons, a shield and armour. Off, all are average with a sword.

two_weapons:
  name: Two weapons
  help: A fighter may hold a weapon in each hand. When the first wounds, the second strikes too.

throwing:
  name: Throwing
  help: Once a turn, a fighter may throw a weapon that they picked up, or one of two.

roll_for_order:
  name: Roll for turn order
  help: Turns go from the highest roll down. Off, they go in the order of the seats.
