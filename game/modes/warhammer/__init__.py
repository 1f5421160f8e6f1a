"""Bouts fought with Warhammer profiles, from a fan’s forum post."""
