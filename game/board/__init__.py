"""Geometry, terrain, paths and physics."""
