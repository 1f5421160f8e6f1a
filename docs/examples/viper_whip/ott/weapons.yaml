viper_whip:
  name: Viper whip
  cost: 30
  art: whip
  reach: 2                # strikes from this many inches off; a foe who cannot reach back cannot win
  ignores: [shield]       # or armour. Also: hands, throw_range, brawl (added to the brawl roll)
  chart:
    1-2: no_effect
    3-4: [disarm, knock_back]
    5-6:
      says: The fangs go in
      steps:
        - {do: start, effect: venom, turns: 2}
