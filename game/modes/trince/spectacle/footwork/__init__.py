"""The house rule `footwork`."""
