flaming_sword:
  like: sword             # the sword's chart, and then some
  name: Flaming sword
  cost: 35
  art: flaming_sword
  when:
    hits:                 # whenever it wins a brawl, whatever the chart says
      - {do: start, who: other, effect: ablaze, turns: 2}
