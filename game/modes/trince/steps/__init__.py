"""The steps in which events, items, spells, effects and hazards are written.

A step's class, such as `HurtStep` for `do: hurt`, has its fields and its warnings. Search for that
name in `rules/steps.py` or `rules/verbs.py` for what it does, and in `step_words.py` for its words.
"""
