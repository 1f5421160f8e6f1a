# yaml-language-server: $schema=../.schemas/ladder/ladder.schema.json
# The ladder: a run of OTT fights, with gold, a shop and bets between them.
# The shop's prices are the costs in ott/weapons.yaml and ott/protection.yaml.

fights: 8         # unless the players choose another length

gold:             # it stays with the player when a character dies
  start: 0
  kill: 10
  dying: 5
  champion: 30
  new_life: 10    # to replace or bring back the dead; all that the player has, if that is less

fame:             # death takes it all
  kill: 2
  limb: 1
  champion: 5

# For characters who replace the dead.
names: [Aquila, Borea, Cinis, Draco, Ferox, Glacies, Hiems, Ignis, Lupa, Malleus, Nox, Onyx,
        Pardus, Quercus, Rubra, Saxum, Taurus, Umbra, Ventus, Vulpes]
