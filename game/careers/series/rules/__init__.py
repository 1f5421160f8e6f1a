"""The rules. Each names its clause of `assets/rulebook/series.md`."""
