"""The user's folder."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("HARENA_HOME") or user_data_path("harena", appauthor=False))
