"""The rule sets. One mode never imports another."""
