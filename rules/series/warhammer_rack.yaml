# yaml-language-server: $schema=../.schemas/series/warhammer_rack.schema.json
# The rack of a Warhammer-stat series. It draws on all the gear and skills that are for sale.

picks: 3
copies: 1

# These do little or nothing for a gladiator who has only three things.
left_out: [tunic, combat_master, web_of_steel, expert_swordsman, strongman, lightning_reflexes]
