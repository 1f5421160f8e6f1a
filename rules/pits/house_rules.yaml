# yaml-language-server: $schema=../.schemas/pits/house_rules.schema.json
# Our additions to the pits. Each is off unless it is chosen.

kind_crowd:
  name: Kind crowd
  help: Gladiators start more popular, milestones come far sooner, and attendants serve better.
  starting_ld: 7
  milestones: {own_attendant: 3, any_attendant: 6, overseer: 10}
  free_ld: 7          # a service check subtracts only the gladiator's LD above this
