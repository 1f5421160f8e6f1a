# yaml-language-server: $schema=../.schemas/warhammer/events.schema.json
# Things that befall the arena. The game as written has none. Once there are any, a D6 is rolled
# at the start of each round, and `event_on` in bout.yaml says when one comes.
#
#   name, text   what is announced
#   weight       its share of the table; 0 is never
#   round        it also comes at the start of this round, with no roll
#   mood, art    good or bad, and its picture
#   steps        what happens. Aim each with `who: fighter` (a random one) or `who: everyone`
#
# wineskin:
#   name: A wineskin
#   text: Somebody in the stands takes pity.
#   weight: 10
#   mood: good
#   steps:
#     - {do: heal, who: fighter, wounds: 1}
