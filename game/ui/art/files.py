"""The SVG files in the folders of `assets/`."""

from functools import cache

from game.folders import ASSETS


@cache
def names_in(folder: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (ASSETS / folder).glob("*.svg")))


def closest_name(folder: str, art: str, default: str) -> str:
    """The longest name that is a part of `art`, so that `battle_axe` is drawn as `axe`."""
    return max((name for name in names_in(folder) if name in art), key=len, default=default)


def read_svg(folder: str, name: str) -> str:
    return (ASSETS / folder / f"{name}.svg").read_text(encoding="utf-8")
