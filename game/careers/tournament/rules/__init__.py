"""The rules. Each names its clause of `assets/rulebook/tournament.md`."""
