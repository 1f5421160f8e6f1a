"""The careers' figures: a module for each career, and one for the estimates that all show."""
