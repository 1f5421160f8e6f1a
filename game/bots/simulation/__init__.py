"""Bots playing many games with no window, for `harena sim`, `balance` and the Workshop."""
