"""Each mode by its id."""

from typing import TYPE_CHECKING

from game.engine.registry import Registry

if TYPE_CHECKING:
    from game.modes.mode import Mode

MODES: "Registry[Mode]" = Registry(
    {
        "ott": "game.modes.ott.mode:MODE",
        "trince": "game.modes.trince.mode:MODE",
        "warhammer": "game.modes.warhammer.mode:MODE",
        "almurzani": "game.modes.almurzani.mode:MODE",
    }
)
