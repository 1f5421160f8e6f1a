"""Mods on disk."""

import time
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "docs" / "examples"


def write(folder, name, text):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return folder


def weapons(folder, text):
    return write(folder, "ott/weapons.yaml", text)


def eventually(done, step):
    """For what another thread or process brings about."""
    for _ in range(3000):
        step()
        if done():
            return
        time.sleep(0.02)
    raise AssertionError("it never happened")
