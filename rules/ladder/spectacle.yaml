# yaml-language-server: $schema=../.schemas/ladder/spectacle.schema.json
# More of our additions to the ladder. Each is off unless it is chosen.

starting_gold:
  name: Starting gold
  help: Everyone has gold to spend or bet before the first fight.
  gold: 30

last_purse:
  name: Pity purse
  help: Before each fight, whoever is last in the standings is thrown a purse.
  gold: 15

arenas_in_turn:
  name: Arenas in turn
  help: The first fight is in the chosen arena, and each later one in the next.

bookmaker:
  name: Bookmaker
  help: A bookmaker pays bets at fixed odds, in place of the pot. He overrates the famous.
  most_stake: 100
  margin: 10          # per cent, that he keeps
  rating:             # a fighter's chance, to him, is their share of everyone's ratings
    plain: 100
    armour: 80
    shield: 30
    second_weapon: 30
    no_weapon: -30
    fame: 3           # for each point
    most_fame: 25     # that he counts

renown:
  name: Renown
  help: Live through a fight, and all your Fame is added to your Renown; fall, and its kills and
    limbs still are. The most Renown wins.
