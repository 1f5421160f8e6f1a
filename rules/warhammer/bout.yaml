# yaml-language-server: $schema=../.schemas/warhammer/bout.schema.json
# The numbers of a bout. Distances are in inches.

usual_arena: great_oval
base_width: 1
duel_distance: 18       # between two duellists' bases at the start
entry: 1.8              # how far in from the gate each fighter of a melee starts

charge_multiple: 2      # a charge goes this many times M
guards_after: 3         # rounds with no attack, before the guards drive everyone together
crowd_calls_after: 30   # rounds, after which the most W left wins
round_cap: 500          # no bout lasts longer
tired_after: 6          # rounds, after which modifiers that say `when: tired` count
event_on: 1             # an event comes on this or less on a D6, if events.yaml has any

favour:                 # the track of Crowd Favour, in the campaign of schools
  reach: 5              # how far it goes toward each fighter
  injury: 1             # for dealing one that does something
  trick: 1              # for a trick that comes off, once a round
  backing_away: -1      # for a round of backing away with no attack

verdict_dice: 2D6       # the loser is spared on LD or less
always_spares: 2        # this total or less spares, whatever the LD
always_kills: 12        # this total or more kills, whatever the LD
