"""How far a fight or a career has got, as it is saved and taken up again."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from game.board.physics import solve
from game.engine.bounds import check_figures
from game.engine.dice import Rng
from game.engine.match import Match
from game.engine.recording import Diverged, Recording
from game.engine.rules import Procedure, Rules
from game.engine.snapshot import dump, dump_recording, dump_world, load
from game.engine.world import Listener
from game.modes.starting import dice_for
from game.storage.files import Data
from game.storage.recordings import unpack_recording
from game.storage.slots import stamp

_RESUMED = (
    "The rules have changed since this was saved, so it resumes from just before its last action."
)


@dataclass(frozen=True)
class Progress:
    latest: Recording  # the last checkpoint, and the answers since
    rng: Rng
    whole: Recording | None = None  # from the first question, for the log and the replay
    bot_rngs: int = 0  # how many random generators the bots have been given
    orders: dict[tuple[int, str], str] = field(default_factory=dict)
    replay: str = field(default_factory=stamp)  # the name that its replay will have
    notice: str = ""
    taken_over: bool = False  # from a replay, so it counts for nothing

    @classmethod
    def fresh(cls, rules: Procedure) -> "Progress":
        return cls(Recording(rules.begin()), dice_for(rules.setup.seed))

    def at(self, match: Match, bot_rngs: int, whole: bool) -> "Progress":
        """A copy of the match that later play cannot change."""
        return replace(
            self,
            latest=Recording(match.checkpoint, tuple(match.answers)),
            rng=replace(match.rng),
            whole=Recording(match.origin, tuple(match.record)) if whole else None,
            bot_rngs=bot_rngs,
            orders=dict(self.orders),
        )

    def resume(self, listener: Listener) -> Match:
        return (self.whole or self.latest).play(solve, replace(self.rng), listener)

    def dump(self) -> Data:
        return {
            "latest": dump_recording(self.latest),
            "luck": dump(self.rng),
            "whole": self.whole and dump_recording(self.whole),
            "whims": self.bot_rngs,
            "orders": [[seat, kind, order] for (seat, kind), order in self.orders.items()],
            "replay": self.replay,
            "taken_over": self.taken_over,
        }

    @classmethod
    def load(cls, data: Data, rules: Procedure) -> "Progress":
        """Keeps as much as today's rules accept."""
        latest, notice = unpack_recording(data["latest"], rules), ""
        try:
            now = latest.play(solve, Rng(0))
        except Diverged:
            latest, notice = Recording(latest.origin), _RESUMED
            now = latest.play(solve, Rng(0))
        if isinstance(rules, Rules):  # a world that cannot be shown is refused here, not mid-frame
            check_figures(rules.public_scene(now.world))
        whole = None
        if data["whole"] and not notice:
            with suppress(Diverged):
                recording = unpack_recording(data["whole"], rules)
                if dump_world(recording.play(solve, Rng(0)).world) == dump_world(now.world):
                    whole = recording
        orders = {(int(seat), str(kind)): str(order) for seat, kind, order in data["orders"]}
        replay = data["replay"] if data["replay"].replace("-", "").isalnum() else stamp()
        rng, bot_rngs = load(data["luck"], Rng), int(data["whims"])
        return cls(latest, rng, whole, bot_rngs, orders, replay, notice, bool(data["taken_over"]))
