netted:
  name: Netted
  help: Cannot move, and −2 in a brawl. Slips out on a 5 or 6 at the start of a turn.
  art: net                # the mark over the figure
  brawl: -2
  prevents: [move]        # or attacks, or turn
  when:
    turn_start:
      - do: roll
        title: Struggle
        chart:
          1-4: {says: Still caught}
          5-6:
            says: Slips out
            steps:
              - {do: end, effect: netted}
