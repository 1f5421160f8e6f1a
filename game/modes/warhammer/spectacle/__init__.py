"""The tables, state, events and words of this mode’s own house rules, from §11 of its page."""
