"""Laying mods over the base tables, while all is still text."""
