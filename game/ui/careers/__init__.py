"""Careers in the window. Each has a folder, with the same file names for the same roles.

`part` is its set-up, and `screen` picks which views to show. Every career has the views `standings`
and `next_bout`; some have `recruiting`, `shop` and `labels`. A view is handed what it draws, and
gives back the id of an option that is picked in it.
"""
