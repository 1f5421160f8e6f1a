# yaml-language-server: $schema=../.schemas/pits/names.schema.json
# Names for rivals, recruits and attendants: one of `men` or `women`, and perhaps a byname.

men: [Aulus, Bato, Castor, Dagan, Ennius, Felix, Galba, Hanno, Idris, Juba, Kaeso, Lucan, Mago,
      Naso, Orso, Priscus, Rufus, Scaeva, Titus, Varro, Xanto, Zeno]
women: [Alba, Briga, Cassia, Dido, Enna, Flavia, Galla, Hesper, Ilia, Junia, Kyra, Lupa, Mira,
        Nysa, Orla, Petra, Rhea, Sabina, Tanit, Una, Vita, Zaza]
bynames: [the Bold, the Quiet, the Red, the Younger, the Ox, the Wasp, the Lucky, the Grim,
          Ironjaw, Longshanks, Halfpenny, Nine-Toes, of Gades, of Tyre, of Capua, of Cyrene,
          of Thrace, of the Marsh, the Baker, the Anvil, the Eel, the Late]
