"""Miniatures and gear, put together from the SVG parts in `assets/`.

`figures`, `creatures`, `gear` and `trinkets` give pictures. To make one, `sheets` or `drawings`
finds the file, `parts` (or `modded`, for a mod's) reads it, `rig` places the parts in one of the
`poses`, and `paint` draws them with their `tints`.
"""
