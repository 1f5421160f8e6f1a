# Our additions to the ladder. Each is off unless it is chosen.

fair_odds:
  name: Fair odds
  help: Winning bets share the pot by the size of their stakes, not evenly.

fair_prices:
  name: Fair prices
  help: Gear costs what it is worth in simulated duels. As written, the hammer is dear and the worst.
