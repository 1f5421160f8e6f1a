# yaml-language-server: $schema=../.schemas/series/ott_rack.schema.json
# The rack of an OTT series. It draws on every weapon, shield, armour and unusual build.

picks: 2
left_out: []
