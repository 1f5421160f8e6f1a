"""The `harena` command: one file a subcommand."""

import gc

# Python's own 700 has the collector take a tenth of the start, going over what is being imported.
gc.set_threshold(20_000)
