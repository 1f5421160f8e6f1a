"""Fights that add up to stories. A career is rules too, with one more question: a Bout."""
