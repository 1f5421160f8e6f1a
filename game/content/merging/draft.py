"""Laying one table's files over each other: `like`, `remove`, and who set what."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.content.faults import Fault, FaultLog, did_you_mean, quoted
from game.content.fields.reading import read_switch
from game.content.fields.row import Row
from game.content.fields.type_hints import Hint
from game.content.fields.values import read_id
from game.content.files.limits import MOST_NODES
from game.content.files.nodes import Block, Node, Place, Word, as_id, heading, size
from game.content.merging.patching import patched, patched_block, paths_set
from game.content.tables import Clash, Entries, FieldPath, Mod, Table

_LONGEST_LOOP_SHOWN = 8


@dataclass
class Draft:
    """A table as merged so far, still as text."""

    table: Table[Row]
    top: Block
    faults: FaultLog
    is_whole: bool = True
    """False once a file could not be read: what seems to be missing may be in there."""
    spoilt: set[str] = field(default_factory=set)
    """Entries that exist, but could not be put together."""
    removed: dict[str, tuple[Mod | None, Place]] = field(default_factory=dict)
    clashes: list[Clash] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    _setters: dict[str, dict[FieldPath, Mod]] = field(default_factory=dict)
    _too_early: dict[str, Place] = field(default_factory=dict)
    _copied: int = 0

    @property
    def origins(self) -> dict[FieldPath, Mod]:
        return {path: mod for entry in self._setters.values() for path, mod in entry.items()}

    @property
    def last_change(self) -> Place | None:
        """Where a mod last removed an entry or, failing that, where its file starts."""
        places = [self.top.place, *(place for _, place in self.removed.values())]
        return next((place for place in reversed(places) if place.source.layer > 0), None)

    def has(self, entry: str) -> bool:
        return entry in self.top or entry in self.spoilt or not self.is_whole

    def removal(self, entry: str) -> str:
        mod, place = self.removed[entry]
        by = f" by the mod {quoted(mod.name)}" if mod else ""
        return f"{quoted(entry)} was removed{by} ({place})."

    def lay(self, files: list[Block], mod: Mod | None) -> None:
        """Applies the files that the base tables, or one mod, have for this table."""
        if not files:
            return
        patch = self._joined(files)
        if isinstance(self.table, Entries):
            self._lay_entries(patch, mod)
        else:
            self.top = patched_block(self.top, patch, Hint(self.table.row))
            self._credit(paths_set(patch, Hint(self.table.row)), mod)

    def _joined(self, files: list[Block]) -> Block:
        patch = files[0].holding({})
        for file in files:
            for entry, node in file.items():
                if (first := patch.setdefault(entry, node)) is not node:
                    self._report(
                        heading(node),
                        f"{quoted(entry)} is a duplicate: it is already at {heading(first)}. "
                        "Keep one of the two.",
                    )
        return patch

    def _lay_entries(self, patch: Block, mod: Mod | None) -> None:
        hint = Hint(self.table.row)
        order = [*self.top, *patch]
        copies: dict[str, Block] = {}
        removals: dict[str, Block] = {}
        for entry, node in patch.items():
            if (block := self._entry(entry, node)) is None:
                continue
            if self._is_removal(block):
                removals[entry] = block
                continue
            block = _without(block, "remove")
            self._credit(((entry, *path) for path in paths_set(block, hint)), mod)
            self._mind_order(entry, block, mod)
            if "like" in block:
                copies[entry] = self._named(entry, block)
            else:
                self.top[entry] = patched(self.top.get(entry), block, hint)
        while copies:
            self._copy_chain(copies, hint)
        # Last, so that one file can rename an entry: copy it, and remove the original.
        for entry, block in removals.items():
            self._remove(entry, heading(block), mod)
        self.top = patch.holding({entry: self.top[entry] for entry in order if entry in self.top})

    def _mind_order(self, entry: str, block: Block, mod: Mod | None) -> None:
        """Warns of a change to an entry that only a later mod adds."""
        if mod and (early := self._too_early.pop(entry, None)):
            self.warnings.append(
                early.fault(
                    f"{quoted(entry)} does not exist yet: the mod {quoted(mod.name)} adds it "
                    "later, and overrules what is set here. Load that mod first, or name it under "
                    "'requires' in this one's mod.yaml."
                )
            )
        elif entry not in self.top and "like" not in block:
            fields = self.table.row.model_fields.items()
            if any(info.is_required() and name not in block for name, info in fields):
                self._too_early[entry] = heading(block)

    def _named(self, entry: str, copy: Block) -> Block:
        """A copy that gives no name is named from its id, and not after its model."""
        if "name" in copy or "name" not in self.table.row.model_fields:
            return copy
        name = Word(entry.replace("_", " ").capitalize())
        name.place, name.key, name.is_null = heading(copy), copy.key, False
        return copy.holding({**copy, "name": name})

    def _entry(self, entry: str, node: Node) -> Block | None:
        try:
            read_id(node.key or entry)
        except ValueError as error:
            self._report(heading(node), str(error))
            return None
        if isinstance(node, Block):
            return node
        self.spoilt.add(entry)
        self._report(
            heading(node),
            f"{quoted(entry)} needs its fields on the lines below it, indented, each as "
            "'field: value' with a space after the ':'. To remove it, write 'remove: true' there.",
        )
        return None

    def _is_removal(self, block: Block) -> bool:
        if "remove" not in block:
            return False
        answer = read_switch(block["remove"])
        if answer is True and len(block) > 1:
            self._report(
                heading(block["remove"]),
                "An entry that is removed can have no other fields. Delete them, or this line.",
            )
        elif answer is None:
            self._report(block["remove"].place, "'remove' should be true or false.")
        return answer is True

    def _remove(self, entry: str, place: Place, mod: Mod | None) -> None:
        if entry in self.top or entry in self.removed:
            self.top.pop(entry, None)
            self.removed[entry] = (mod, place)
            self._credit([(entry, "remove")], mod)
        elif not self.has(entry):
            self._report(
                place, f"There is no {quoted(entry)} to remove. {did_you_mean(entry, self.top)}"
            )

    def _copy_chain(self, copies: dict[str, Block], hint: Hint) -> None:
        """Follows one entry's `like` back to something finished, then builds forward from that."""
        entry, block = copies.popitem()
        chain = {entry: block}
        while (model := _model_of(block)) in copies:
            block = chain[model] = copies.pop(model)
        if self._cannot_copy(block["like"], list(chain), copies):
            self.spoilt.update(chain)
            return
        for entry, block in reversed(chain.items()):
            original = self.top[_model_of(block)]
            # Copies multiply as aliases do, and each must be checked.
            self._copied += size(original)
            if self._copied > 2 * MOST_NODES:
                self._report(block["like"].place, "'like' has copied too much by here. Copy less.")
                self.spoilt.update(chain, copies)
                copies.clear()
                return
            self.top[entry] = patched(original, _without(block, "like"), hint)

    def _cannot_copy(self, like: Node, chain: list[str], waiting: dict[str, Block]) -> bool:
        if not isinstance(like, Word) or not like:
            message = "'like' should name one other entry, as in 'like: sword'."
        elif (model := as_id(like)) in chain:
            loop = chain[chain.index(model) :]
            if len(loop) > _LONGEST_LOOP_SHOWN:
                loop[_LONGEST_LOOP_SHOWN:] = ["..."]
            message = (
                f"'like' goes round in a loop: {' -> '.join([*loop, model])}. Start one of them "
                "from an entry outside the loop."
            )
        elif self.has(model):
            return model not in self.top
        elif model in self.removed:
            message = f"{self.removal(model)} Start from another entry."
        else:
            known = (name for group in (self.top, waiting) for name in group)
            message = f"There is no {quoted(like)} to be like. {did_you_mean(model, known)}"
        self._report(like.place, message)
        return True

    def _credit(self, paths: Iterable[FieldPath], mod: Mod | None) -> None:
        if mod is None:
            return
        for path in paths:
            setters = self._setters.setdefault(path[0], {})
            # These two wipe the entry, and whatever earlier mods did to it.
            wipes = path[1:] in (("like",), ("remove",))
            for lost in list(setters) if wipes else [path, (path[0], "remove")]:
                if lost in setters and setters[lost] != mod:
                    self.clashes.append(Clash(self.table.name, lost, setters.pop(lost), mod))
            setters[path] = mod

    def _report(self, place: Place, message: str) -> None:
        self.faults.add(place.fault(message))


def _model_of(block: Block) -> str:
    like = block["like"]
    return as_id(like) if isinstance(like, Word) else ""


def _without(block: Block, name: str) -> Block:
    return block.holding({key: node for key, node in block.items() if key != name})
