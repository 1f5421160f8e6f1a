"""The champion: one search over the real rules, and what is built on it."""
