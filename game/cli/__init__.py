"""The `harena` command: one file a subcommand."""

import atexit
import gc
import os

# Python's own 700 has the collector take a tenth of the start, going over what is being imported.
gc.set_threshold(20_000)
atexit.register(gc.freeze)  # or a fifth of a short command goes on freeing its classes one by one
# Looking for plug-ins and starting threads for algebra only delay the title: neither is used.
os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
