"""The champions that `choose_the_gate` releases."""
