"""The rules. Each names its clause of `assets/rulebook/ladder.md`."""
