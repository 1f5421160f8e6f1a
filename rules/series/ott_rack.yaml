# yaml-language-server: $schema=../.schemas/series/ott_rack.schema.json
# The rack of an OTT series. It draws on every weapon, shield, armour and unusual build.

picks: 2
copies: 2       # there are so few things besides weapons that with 1, every rack would be alike
left_out: []
