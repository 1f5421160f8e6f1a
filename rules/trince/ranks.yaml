# yaml-language-server: $schema=../.schemas/trince/ranks.schema.json
# A house rule. The twists are in twists.yaml.

name: Ranks
help: Five ranks of difficulty, each opened by a victory in the one before. Warriors gain levels
  between runs, which open boons and ranks.

ranks:
  - name: Recruit
    help: You bring four potions, and the guild’s healers tend you after every wave.
    twists: [tended]
    items_fewer: 2
  - name: Swordhand
    help: Every wave has a captain, who shrugs off its first wounds, and one more monster.
    level: 2
    twists: [tended, captain]
    adds: [1]
    items_fewer: 2
  - name: Veteran
    help: As a Swordhand, but every monster is hardened, and nobody tends you.
    level: 3
    twists: [hardened, captain]
    adds: [1]
    items_fewer: 2
  - name: First sword
    help: As a Veteran, but the monsters are fleet and avenge their dead, and a big one joins each
      late wave.
    level: 4
    twists: [hardened, captain, fleet, vengeful]
    adds: [1]
    adds_late: [3]
    items_fewer: 2
  - name: Legend
    help: As a First sword, but at noon, against savage monsters and a big one in every wave, with
      only two potions and no calls to the crowd.
    level: 5
    twists: [hardened, captain, fleet, vengeful, savage, noon]
    adds: [3]
    adds_late: [4]
    no_calls: true
    items_fewer: 4

late_from: 6            # the first release that has a rank’s `adds_late`
levels: [5, 15, 35, 70] # the experience at which each comes, from the second on
victory: 5              # a run earns its releases, plus this for a victory, times its rank
