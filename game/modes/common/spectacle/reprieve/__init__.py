"""The house rule `reprieve`: each fighter lives through their first deadly blow."""
