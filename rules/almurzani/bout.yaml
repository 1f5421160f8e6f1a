# yaml-language-server: $schema=../.schemas/almurzani/bout.schema.json
# An exchange: both roll these dice and add their modifier.
dice: 2D6
victory: 3          # a lead of this much wins the bout; less is a tie
major_victory: 6    # the winner is unhurt, and picks the loser's fate

round_cap: 200      # exchanges, after which the bout is called off

# Where bouts are staged. Nobody moves, so its size only changes the picture.
ring:
  name: The Almurzani
  width: 13         # inches
  depth: 7.5
  light: dusk       # or noon, dawn, night
