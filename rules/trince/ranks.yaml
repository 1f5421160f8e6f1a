# yaml-language-server: $schema=../.schemas/trince/ranks.schema.json
# A house rule. The twists are in twists.yaml.

name: Ranks
help: Five ranks of difficulty, each opened by a victory in the one before. Warriors gain levels
  between runs, which open boons and ranks.

ranks:
  - name: Recruit
    help: The guild's healers tend you after every wave.
    twists: [tended]
  - name: Swordhand
    help: Every wave has a captain, who shrugs off its first wounds.
    level: 2
    twists: [tended, captain]
  - name: Veteran
    help: Every wave has a captain, and one more monster.
    level: 3
    twists: [tended, captain]
    adds: [1]
  - name: First sword
    help: Captains and one more monster. The monsters avenge their dead, and nobody tends you.
    level: 4
    twists: [captain, vengeful]
    adds: [1]
  - name: Legend
    help: All that a First sword faces. The monsters are savage, and you bring two potions fewer.
    level: 5
    twists: [captain, vengeful, savage]
    adds: [1]
    items_fewer: 2

levels: [5, 15, 35, 70] # the experience at which each comes, from the second on
victory: 5              # a run earns its releases, plus this for a victory, times its rank
