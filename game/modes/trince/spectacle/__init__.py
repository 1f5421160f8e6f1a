"""The tables, state, events and words of each house rule. `rules/` plays them."""
