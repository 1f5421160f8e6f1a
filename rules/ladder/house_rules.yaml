# yaml-language-server: $schema=../.schemas/ladder/house_rules.schema.json
# Our additions to the ladder. Each is off unless it is chosen.

fair_odds:
  name: Fair odds
  help: Winning bets share the pot by the size of their stakes, not evenly.

fair_prices:
  name: Fair prices
  help: Gear costs what it is worth in simulated duels. As written, the hammer is dear and the worst.
  # Measured by tools/fair_prices.py. Each comment is the share of duels won against a plain sword;
  # the shield and the armour are carried with one. Gear that is not listed keeps its own cost.
  prices:
    sword: 27     # wins 50%
    axe: 25       # wins 48%
    hammer: 10    # wins 27%
    spear: 21     # wins 44%
    trident: 32   # wins 55%
    flail: 21     # wins 44%
    shield: 9     # wins 57%
    armour: 24    # wins 65%
