# yaml-language-server: $schema=../.schemas/warhammer/injuries.schema.json
# What an injury roll can do. attack.yaml says which face of the die gives which.
#
#   wounds     the W that it costs; at 0 W a fighter is incapacitated
#   lowers     stats that fall for the rest of the bout, never below 1
#   leaves     knocked_down, stunned or incapacitated
#   short      a word that fits under a die
#   told       what the log says after the victim's name

glancing_blow:
  name: Glancing blow
  short: Graze
  told: takes only a glancing blow

deft_strike:
  name: Deft strike
  short: Deft
  told: is cut by a deft strike
  wounds: 1
  lowers: {s: 1, t: 1, i: 1}

knocked_down:
  name: Knocked down
  short: Down
  told: is knocked down
  wounds: 1
  leaves: knocked_down

hampered:
  name: Hampered
  short: Lame
  told: is hampered
  wounds: 1
  lowers: {m: 1}

stunned:
  name: Stunned
  short: Stun
  told: is stunned
  wounds: 1
  leaves: stunned

incapacitated:
  name: Incapacitated
  short: Out
  told: is incapacitated
  leaves: incapacitated
