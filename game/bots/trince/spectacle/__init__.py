"""The veteran and the champion under the house rules that make a run a game of tactics."""
