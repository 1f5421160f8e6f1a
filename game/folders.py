"""Where the art and the tables are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent


def _shipped(name: str) -> Path:
    """A checkout keeps these folders beside the package; a wheel keeps them inside it."""
    inside = PACKAGE / name
    return inside if inside.is_dir() else PACKAGE.parent / name


ASSETS = _shipped("assets")
RULES = _shipped("rules")
