"""A mod's SVG and PNG files, made safe to draw."""
