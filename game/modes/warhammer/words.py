"""The titles of rolls."""

INITIATIVE = "Initiative"
VERDICT = "The crowd’s verdict"
