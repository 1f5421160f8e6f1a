# yaml-language-server: $schema=../.schemas/spectacle/reprieve.schema.json
# A house rule of Gladiator OTT and Warhammer-stat bouts.

name: Reprieve
help: Each fighter lives through the first blow that would put them out of the fight.

count: 1
lapse: yes      # the first fall ends everybody's, so that the fallen do not watch for long
warhammer:
  wounds: 1
