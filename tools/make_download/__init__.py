"""Builds the download: a folder and an archive that run with no Python installed."""
