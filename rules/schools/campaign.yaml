# yaml-language-server: $schema=../.schemas/schools/campaign.schema.json
# The campaign of schools. Its bouts use the tables in warhammer/, where bout.yaml has the track of
# Crowd Favour and the dice of the verdict.

games: 8                # unless the players choose another length
most_games: 200         # no campaign lasts longer, and no tie is fought over more often
stable: 4               # gladiators in each school, with at least one of each weight

missio: 10              # a loser is spared on this, plus their Favour, or less

prestige:
  win: 1
  publicity: 1
  rudis: 2

publicity:              # rolled by a fighter who ends a bout with the crowd's Favour, and adds it
  dice: D6
  need: 6

improves_after: [2, 4]  # bouts survived, after which one attribute rises by 1
rudis_after: 5          # bouts survived, after which the gladiator goes free

# Names for recruits.
men: [Aper, Astacius, Bato, Calamus, Callidus, Cursor, Decimus, Faustus, Felix, Ferox, Fulmen,
      Hilarus, Hylas, Latro, Leo, Lupus, Mazicus, Nero, Pardus, Pugnax, Rapidus, Rufus, Sabinus,
      Scorpus, Serpens, Severus, Taurus, Triton, Urbicus, Valens, Velox, Victor]
women: [Achillia, Alba, Amazon, Aquila, Aura, Bellona, Calva, Camilla, Cinna, Dacia, Fausta, Flamma,
        Fulvia, Galla, Hirundo, Invicta, Lea, Lupa, Mevia, Mustela, Nivea, Panthera, Prisca, Procella,
        Rufa, Sagitta, Scylla, Silva, Tacita, Ursa, Vipera, Vulpes]
