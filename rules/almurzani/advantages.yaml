# yaml-language-server: $schema=../.schemas/almurzani/advantages.schema.json
# What each advantage adds to a fighter's roll in an exchange.

extreme: 2
major: 1                # a major disadvantage takes as much away
minors_to_a_point: 2    # minor disadvantages cancel minor advantages first; what is left over is lost

# A lead over the opponent in a rating is an advantage. The opponent suffers nothing more for it.
leads:
  1: minor
  2: major
  3+: extreme
