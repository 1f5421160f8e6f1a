"""Pydantic's errors, as located faults in plain words."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from itertools import groupby, takewhile

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.content.errors.locations import Trail
from game.content.errors.other_modes import of_another_mode
from game.content.faults import (
    MOST_FAULTS,
    Fault,
    Flaws,
    Steps,
    did_you_mean,
    listed,
    nearest,
    quoted,
)
from game.content.fields.reading import Misread
from game.content.fields.row import Row
from game.content.fields.values import UnknownEntry
from game.content.files.nodes import Block, Items, Node, Word, as_id, heading
from game.content.merging.draft import Draft
from game.content.tables import Folder, Table

_FIELDS = "a group of indented 'name: value' lines"
_LIST = "a list, such as [a, b] or lines that start with '- '"
_NEEDS = {
    **dict.fromkeys(("int_type", "int_parsing", "int_parsing_size"), "a whole number"),
    **dict.fromkeys(("float_type", "float_parsing", "finite_number"), "a number"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "true or false"),
    "string_type": "a single word or line of text (in quotes, if it has ':' or brackets)",
    "literal_error": "one of {expected}",
    "enum": "one of {expected}",
    "greater_than_equal": "{ge} or more",
    "greater_than": "more than {gt}",
    "less_than_equal": "{le} or less",
    "less_than": "less than {lt}",
    "multiple_of": "a multiple of {multiple_of}",
    "string_too_short": "at least {min_length} characters long",
    "string_too_long": "at most {max_length} characters long",
    "too_short": "at least {min_length} long",
    "too_long": "at most {max_length} long",
    **dict.fromkeys(("model_type", "model_attributes_type", "dict_type"), _FIELDS),
    **dict.fromkeys(("tuple_type", "list_type", "set_type", "frozen_set_type"), _LIST),
}
_NO_TAG = ("union_tag_not_found", "union_tag_invalid")


@dataclass(frozen=True, slots=True)
class _Problem:
    error: ErrorDetails
    trail: Trail
    forks: tuple[Steps, ...]
    """Pydantic's path up to and including each step that is not in the file."""

    @property
    def kind(self) -> str:
        return self.error["type"]

    def union_at(self, level: int) -> Steps | None:
        """The path of the union that it is inside, counting unions from the outermost."""
        return self.forks[level][:-1] if level < len(self.forks) else None

    @property
    def is_wrong_shape(self) -> bool:
        return self.kind.endswith(("_type", "_parsing")) or self.kind in ("literal_error", "enum")


@dataclass(frozen=True)
class Explainer:
    """Words the faults of one row of one table."""

    draft: Draft
    row: Trail
    draft_of: Callable[[str], Draft]
    tables: Collection[Table[Row]]

    def faults(self, error: ValidationError) -> Iterator[Fault]:
        # Several errors can boil down to one fault, but there is no use in placing them all.
        errors = error.errors(include_url=False)[: 10 * MOST_FAULTS]
        problems = _likeliest([self._locate(detail) for detail in errors])
        missing: dict[int, list[_Problem]] = {}
        for problem in problems:
            if problem.kind == "missing":
                missing.setdefault(id(problem.trail.end), []).append(problem)
            elif not _is_echo(problem):
                yield from self._explain(problem)
        if missing and self.draft.is_whole:
            slips = {
                (id(problem.trail.nodes[-2]), nearest(misread.text, misread.choices))
                for problem in problems
                if problem.kind == "extra_forbidden"
                and isinstance(misread := problem.error["input"], Misread)
                and len(problem.trail.nodes) > 1
            }
            for group in missing.values():
                yield from self._missing(group, slips)

    def _locate(self, error: ErrorDetails) -> _Problem:
        steps = error["loc"]
        is_missing = error["type"] == "missing"
        if is_missing:
            steps = steps[:-1]
        elif "[key]" in steps:
            # By now the key may be a number or a Misread, and the file has it as text.
            given = error["input"]
            key = given.text if isinstance(given, Misread) else str(given)
            steps = (*steps[: steps.index("[key]") - 1], key, "[key]")
        lacks_field = is_missing and isinstance(error["loc"][-1], str)
        trail, real = self.row.among(steps, to_block=lacks_field)
        forks = tuple(steps[: at + 1] for at in range(len(steps)) if at not in real)
        return _Problem(error, trail, forks)

    def _explain(self, problem: _Problem) -> Iterator[Fault]:
        trail, given = problem.trail, problem.error["input"]
        context = problem.error.get("ctx", {})
        cause = context.get("error")
        is_key = "[key]" in problem.error["loc"]
        place = heading(trail.end) if is_key else trail.place
        if isinstance(cause, Flaws):
            for flaw in cause.flaws:
                inside = trail.along(flaw.path)
                yield inside.blame(heading(inside.end), flaw.message)
        elif isinstance(cause, UnknownEntry):
            yield self._unknown_entry(cause, problem, is_key)
        elif cause is not None and not isinstance(given, Misread):
            yield trail.blame(place, str(cause))
        elif problem.kind == "extra_forbidden":
            yield heading(trail.end).fault(_unknown_field(trail.end, given))
        elif problem.kind in _NO_TAG:
            yield _unknown_tag(trail, context, self._misread)
        elif isinstance(given, Misread):
            field = problem.error["loc"][-3:][0] if is_key else trail.end.key
            subject = "This name" if is_key else trail.subject
            yield place.fault(self._misread(subject, given, as_id(str(field))))
        elif problem.kind in _NEEDS:
            tidy = {k: f"{v:g}" if isinstance(v, float) else v for k, v in context.items()}
            needs = _NEEDS[problem.kind].format_map(tidy)
            subject, found = ("This name", trail.end.key) if is_key else (trail.subject, trail.end)
            advice = " Put it in [brackets]." if needs == _LIST and _is_text(found) else ""
            yield place.fault(
                f"{subject} should be {needs}, but it is {_described(found)}.{advice}"
            )
        else:
            yield place.fault(f"{trail.subject} cannot be used. {problem.error['msg']}.")

    def _misread(self, subject: str, misread: Misread, field: str) -> str:
        text = quoted(misread.text) if misread.text else "empty"
        if misread.kinds:
            needs = listed([*misread.kinds, *misread.choices], "or")
            return f"{subject} should be {needs}, but it is {text}."
        refusal = of_another_mode(self.tables, field, misread.text)
        if not refusal:
            refusal = f"{text if misread.text else 'A blank'} is not one of the choices here."
        return f"{refusal} {misread.advice or did_you_mean(as_id(misread.text), misread.choices)}"

    def _unknown_entry(self, cause: UnknownEntry, problem: _Problem, is_key: bool) -> Fault:
        entry, trail = cause.entry, problem.trail
        place = heading(trail.end) if is_key else trail.place
        drafts = [self.draft_of(name) for name in cause.tables]
        for draft in drafts:
            if entry not in draft.removed:
                continue
            mod, removal = draft.removed[entry]
            is_default = not is_key and not isinstance(trail.end, Word)
            fields = [step for step in problem.error["loc"] if isinstance(step, str)]
            default = fields[-1] if is_default else ""
            if mod and (is_default or removal.source.layer > place.source.layer):
                route = ".".join(filter(None, (trail.route, default)))
                file = f"the mod's own {self.draft.table.name}"
                if not isinstance(self.draft.table, Folder):
                    file += ".yaml"
                return removal.fault(
                    f"{quoted(entry)} is removed by the mod {quoted(mod.name)}, but '{route}' in "
                    f"{self.draft.table.name} still needs it{' by default' if default else ''}"
                    f"{f' ({place})' if place.source.layer else ''}. Change that too, in {file}, "
                    f"or keep {quoted(entry)}."
                )
            return place.fault(f"{draft.removal(entry)} Use another.")
        known = (name for draft in drafts for name in draft.top)
        return place.fault(
            f"There is no {quoted(entry)} in {listed(cause.tables, 'or')}. "
            f"{did_you_mean(entry, known)}"
        )

    def _missing(
        self, problems: list[_Problem], slips: set[tuple[int, str | None]]
    ) -> Iterator[Fault]:
        trail = problems[0].trail
        absent = [problem.error["loc"][-1] for problem in problems]
        if isinstance(trail.end, Block) and "remove" in trail.end:
            return
        if isinstance(absent[-1], int):
            yield trail.place.fault(
                f"{trail.subject} should be a list of {absent[-1] + 1}, but it is "
                f"{_described(trail.end)}."
            )
        elif names := [quoted(str(name)) for name in absent if (id(trail.end), name) not in slips]:
            advice = self._if_new(trail) or f"Add {'them' if len(names) > 1 else 'it'}."
            yield trail.place.fault(f"{trail.subject} is missing {listed(names)}. {advice}")

    def _if_new(self, trail: Trail) -> str | None:
        """A mod's new entry that lacks fields is often a misspelt change to an old one."""
        key = trail.end.key
        if trail.end is not self.row.end or key is None or key.place.source.layer == 0:
            return None
        entry = as_id(key)
        if entry in self.draft.removed:
            return f"{self.draft.removal(entry)} So it has to be written out in full."
        match = nearest(entry, takewhile(lambda name: name != entry, self.draft.top))
        slip = f" Did you mean '{match}'?" if match else ""
        return f"A new entry needs all that, or 'like' to start it from another.{slip}"


def _likeliest(problems: list[_Problem], level: int = 0) -> list[_Problem]:
    """A value that fits no member of a union fails as each. Keeps the nearest miss."""
    kept: list[_Problem] = []
    for union, group in groupby(problems, lambda problem: problem.union_at(level)):
        if union is None:
            kept += group
            continue
        branches = [
            _likeliest(list(branch), level + 1)
            for _, branch in groupby(group, lambda problem: problem.forks[level])
        ]
        labels = [branch[0].forks[level][-1] for branch in branches]
        # Keys and the halves of a chart are not rivals.
        if any(str(label).startswith("[") for label in labels):
            kept += [problem for branch in branches for problem in branch]
        else:
            kept += min(branches, key=lambda branch: _distance(branch, level))
    return kept


def _distance(branch: list[_Problem], level: int) -> tuple[bool, int, int]:
    first = branch[0]
    fails_outright = first.is_wrong_shape and first.error["loc"] == first.forks[level]
    misfits = sum(
        problem.kind in ("extra_forbidden", "missing", "literal_error") for problem in branch
    )
    return fails_outright, misfits, len(branch)


def _is_echo(problem: _Problem) -> bool:
    """Pydantic calls a list too short when it is only short of sound items."""
    end = problem.trail.end
    return (
        problem.kind == "too_short"
        and isinstance(end, Items)
        and problem.error["ctx"]["actual_length"] < len(end)
        and problem.error["ctx"]["field_type"] in ("Tuple", "List")
    )


def _is_text(node: Node | None) -> bool:
    return isinstance(node, Word) and bool(node)


def _follows_a_comma(node: Node) -> bool:
    """YAML reads `{spec: sword, shield}` as two fields, the second with no ':' and no value."""
    if not (isinstance(node, Word) and not node and node.key):
        return False
    key = node.key.place
    return (node.place.line, node.place.column) == (key.line, key.column + len(node.key))


def _described(node: Node | None) -> str:
    if not node:
        return "empty"
    if isinstance(node, Word):
        return quoted(node)
    if isinstance(node, Items):
        return f"a list of {len(node)}"
    return "a 'name: value' pair" if len(node) == 1 else f"{len(node)} 'name: value' pairs"


def _unknown_field(node: Node, given: object) -> str:
    name = node.key or ""
    if ":" in name:
        advice = "Put a space after the ':'."
    elif _follows_a_comma(node):
        advice = "If it belongs to the text before the comma, put all of that text in quotes."
    elif isinstance(given, Misread) and given.advice:
        advice = given.advice
    elif name == "like":
        advice = "It only works on a whole entry."
    elif name == "remove":
        advice = "It only works on something with an id that is already there. Check the id."
    else:
        advice = did_you_mean(as_id(name), given.choices if isinstance(given, Misread) else ())
    return f"There is no field called {quoted(name)} here. {advice}"


def _unknown_tag(
    trail: Trail, context: dict[str, str], explain: Callable[[str, Misread, str], str]
) -> Fault:
    """The row's kind, which picks one member of a union, is absent or unknown."""
    end = trail.end
    names = re.findall(r"'([^']+)'", context["discriminator"])
    if not isinstance(end, Block):
        advice = f" Start it as {{{names[-1]}: ...}}." if names and _is_text(end) else ""
        return trail.place.fault(
            f"{trail.subject} should be {_FIELDS}, but it is {_described(end)}.{advice}"
        )
    tags = re.findall(r"'([^']+)'", context.get("expected_tags", ""))
    if "tag" in context:
        at = trail.along(tuple(names[-1:]))
        return at.place.fault(explain(at.subject, Misread(context["tag"], choices=tags), names[-1]))
    if names:
        return trail.place.fault(f"{trail.subject} is missing {quoted(names[-1])}. Add it.")
    return trail.place.fault(
        f"{trail.subject} is of no known kind. Check how its fields are spelt."
    )
