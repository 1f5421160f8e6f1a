"""Scripts for maintainers. Run one with `python -m tools.NAME`."""
