# yaml-language-server: $schema=../.schemas/warhammer/skill_sets.schema.json
# Skills come in sets. The first skill that a gladiator takes from a set costs `entry_cost` more.

combat: {name: Combat, entry_cost: 5}
strength: {name: Strength, entry_cost: 5}
speed: {name: Speed, entry_cost: 5}
