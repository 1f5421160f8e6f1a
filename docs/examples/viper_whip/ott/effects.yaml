venom:
  name: Venom
  help: −1 in a brawl, and then the leg goes.
  art: fangs              # the mark over the figure
  brawl: -1
  when:
    runs_out:             # after the two turns that the whip gave it
      - {do: lose_leg}
