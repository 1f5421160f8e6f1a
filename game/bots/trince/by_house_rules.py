"""Which of the two veterans plays a run."""

from game.bots.trince import veteran as as_written
from game.bots.trince.spectacle import veteran as tactical
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import Pick
from game.modes.trince.ruleset import Ruleset
from game.modes.trince.tables import SPECTACLE


def is_tactical(rules: Ruleset) -> bool:
    return not rules.setup.house_rules.isdisjoint(SPECTACLE)


def veteran(view: View[Ruleset], rng: Rng) -> Pick:
    return (tactical.veteran if is_tactical(view.world.rules) else as_written.veteran)(view, rng)
