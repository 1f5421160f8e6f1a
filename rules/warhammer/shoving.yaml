# yaml-language-server: $schema=../.schemas/warhammer/shoving.schema.json
# The test of a shove, with the house rule `footwork`. Each fighter rolls a D6 and adds their S.
# spectacle/footwork.yaml says how far the loser slides.

charging: 0       # added for a shover who has charged this round
helpless: -1      # added for a foe who is stunned, knocked down or in a net
braced: 1         # added for any other foe
off_balance: 2    # added to rolls to hit and to wound a shover who has lost, and cannot parry
slam: 0           # a wall or a pillar hits at the shover's S, and this much more
missed_turn: 6    # added to the next roll for initiative of one who had no turn, for any reason
