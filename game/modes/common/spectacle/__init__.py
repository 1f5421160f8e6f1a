"""The house rules that OTT and Warhammer-stat share, on `assets/rulebook/spectacle.md`."""
