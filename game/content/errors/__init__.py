"""Pydantic's errors, placed in a modder's files and put in plain words."""
