"""The house rule `footwork`: where to stand, and which way to shove."""
