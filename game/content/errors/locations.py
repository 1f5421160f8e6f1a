"""From a path inside a table to the place in a file."""

from dataclasses import dataclass

from game.content.faults import Fault, Steps, quoted
from game.content.fields.chart import same_start
from game.content.files.nodes import Block, Items, Node, Place, Word, as_id, heading


@dataclass(frozen=True, slots=True)
class Trail:
    """The nodes on the way down to a value, outermost first."""

    nodes: tuple[Node, ...]

    @property
    def end(self) -> Node:
        return self.nodes[-1]

    @property
    def place(self) -> Place:
        """A single value is pointed at; a list, a block or a blank is pointed at by its key."""
        return self.end.place if isinstance(self.end, Word) and self.end else heading(self.end)

    @property
    def subject(self) -> str:
        if self.end.key is not None:
            return quoted(self.end.key)
        named = [node.key for node in self.nodes if node.key is not None]
        return f"This item of {quoted(named[-1])}" if named else "This file"

    @property
    def route(self) -> str:
        """The keys on the way down, as in `sword.chart`."""
        return ".".join(as_id(node.key) for node in self.nodes if node.key is not None)

    def then(self, step: str | int) -> "Trail | None":
        end = self.end
        if isinstance(end, Block) and isinstance(step, str) and (name := as_id(step)) in end:
            return Trail((*self.nodes, end[name]))
        if isinstance(end, Items) and isinstance(step, int) and 0 <= step < len(end):
            return Trail((*self.nodes, end[step]))
        return None

    def along(self, path: Steps) -> "Trail":
        """As far along the path as the files go."""
        trail = self
        for step in path:
            further = trail.then(step) or trail.then(str(step)) or trail._line(str(step))
            if further is None:
                break
            trail = further
        return trail

    def _line(self, rolls: str) -> "Trail | None":
        """A chart's line, however its rolls were written."""
        for node in self.end.values() if isinstance(self.end, Block) else ():
            if same_start(node.key or "", rolls):
                return Trail((*self.nodes, node))
        return None

    def among(self, steps: Steps, *, to_block: bool = False) -> tuple["Trail", tuple[int, ...]]:
        """Follows pydantic's path, and tells which of its steps were real.

        The rest name members of unions, and may look just like keys. So every reading is
        tried, and the one that stays real the longest wins.
        """
        readings: dict[int, tuple[Trail, tuple[int, ...]]] = {id(self.end): (self, ())}
        for index, step in enumerate(steps):
            for trail, real in list(readings.values()):
                if further := trail.then(step):
                    readings[id(further.end)] = (further, (*real, index))
        return max(
            readings.values(),
            key=lambda reading: (
                to_block and isinstance(reading[0].end, Block),
                reading[1][-1:],
                len(reading[1]),
            ),
        )

    def blame(self, place: Place, message: str, suspect: Place | None = None) -> Fault:
        """For a rule that ties values together: one that a mod left alone is not the culprit.

        `suspect` is a mod's change to another table that the rule reads.
        """
        modded = (heading(node) for node in reversed(self.nodes) if node.place.source.layer > 0)
        if place.source.layer == 0 and (culprit := next(modded, suspect)):
            return culprit.fault(f"{message} (See also {place}.)")
        return place.fault(message)
