"""The house rule `choose_the_gate`."""
