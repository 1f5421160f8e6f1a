"""The Workshop, where a modder learns whether a change is fair."""
