"""Miniatures and gear, put together from the SVG parts in `assets/`."""
