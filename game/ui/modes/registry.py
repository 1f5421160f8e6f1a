"""Each mode's part of the window, and the screens that are made with it."""

from collections.abc import Sequence

from game.engine.rules import Rules
from game.storage.progress import Progress
from game.storage.replays import Replay
from game.ui.app import App
from game.ui.fight.part import Part
from game.ui.fight.replay import ReplayScreen
from game.ui.fight.running.autosave import Autosave
from game.ui.fight.screen import FightScreen
from game.ui.modes.almurzani.part import PART as ALMURZANI
from game.ui.modes.ott.part import PART as OTT
from game.ui.modes.trince.part import PART as TRINCE
from game.ui.modes.warhammer.part import PART as WARHAMMER

PARTS: dict[str, Part] = {
    "ott": OTT,
    "trince": TRINCE,
    "warhammer": WARHAMMER,
    "almurzani": ALMURZANI,
}


def fight_screen(
    app: App, rules: Rules, autosave: Autosave | None = None, progress: Progress | None = None
) -> FightScreen:
    """With `progress`, it takes a fight up again where that left it."""
    return FightScreen(app, PARTS[rules.setup.mode], rules, autosave, progress)


def replay_screen(app: App, fights: Sequence[Replay]) -> ReplayScreen:
    """Raises StorageError."""
    return ReplayScreen(app, fights, PARTS, FightScreen)
