# yaml-language-server: $schema=../.schemas/tournament/tournament.schema.json
# The tournament: Almurzani bouts in a double-elimination bracket. The rivals who fill the field are
# those of almurzani/fighters.yaml.

fighters: 8             # the size of the field that the set-up screen offers first, from 4 to 16
retire_after: 2         # permanent wounds, with which a bot's fighter enters no more tournaments
most_tournaments: 50    # in one career

# For successors, and for rivals once the fighters of renown are used up.
names: [Arrik, Brisk, Chakka, Dzur, Eskel, Fennix, Grask, Hissa, Izzik, Jorrul, Kessa, Lurrak,
        Mirrik, Nakka, Orsk, Pyrra, Quill, Rhuk, Sarrax, Tikka, Urzo, Vrask, Yssa, Zekk]
