"""A mod may stock a shop with thousands of wares. A bot weighs only a few of them in earnest."""

from collections.abc import Hashable, Mapping

from game.content.schema import Row

_FOR_SHOW = {"name", "about", "art", "cost"}


def first_alike(rows: Mapping[str, Row]) -> dict[str, str]:
    """For each id, the first one that differs from it only in name, picture and price."""
    firsts: dict[Hashable, str] = {}
    return {
        ware: firsts.setdefault(row.model_dump_json(exclude=_FOR_SHOW), ware)
        for ware, row in rows.items()
    }
