"""The charts of each mode and career. A module's `charts(tables)` gives them by name."""

from collections.abc import Sequence
from typing import NamedTuple


class Chart(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
