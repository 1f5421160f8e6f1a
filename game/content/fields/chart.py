"""A chart: what each roll of the dice means."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import inf
from typing import Any, Generic, NamedTuple, TypeVar, get_args

from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema

from game.content.faults import Flaw, Flaws, quoted

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

_RANGE = re.compile(r"^\s*([-−]?[0-9]{1,6})(?:\s*(\+)|\s*[-‐‑‒–—−]\s*([-−]?[0-9]{1,6}))?\s*$")
# Bracketed like pydantic's own "[key]": steps of an error's path that are not in the file.
_RANGES, _RESULTS = "[ranges]", "[results]"


@dataclass(frozen=True, slots=True)
class Line(Generic[T_co]):
    low: int
    high: int
    value: T_co
    is_open: bool = field(default=False, compare=False)  # written as `5+`

    @property
    def rolls(self) -> str:
        return _span(self.low, self.high)


class Chart(Generic[T_co]):
    """Lines in rising order, with no gap. As a field it covers a D6, unless `Covers` says else."""

    # Not a dataclass: pydantic would read a generic one by its fields, and skip the hook below.
    __slots__ = ("_breaks", "lines")

    def __init__(self, lines: Iterable[Line[T_co]]) -> None:
        self.lines = tuple(lines)
        self._breaks = tuple(line.high for line in self.lines[:-1])

    def __getitem__(self, roll: int) -> T_co:
        """A roll beyond either end counts as that end."""
        return self.lines[bisect_left(self._breaks, roll)].value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chart) and self.lines == other.lines

    def __hash__(self) -> int:
        return hash(self.lines)

    def __repr__(self) -> str:
        return f"Chart({self.lines})"

    def __iter__(self) -> Iterator[Line[T_co]]:
        return iter(self.lines)

    @property
    def low(self) -> int:
        return self.lines[0].low

    @property
    def high(self) -> int:
        return self.lines[-1].high

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        return Covers(1, 6).__get_pydantic_core_schema__(source, handler)


class _Range(NamedTuple):
    low: int
    high: int | None
    key: str


@dataclass(frozen=True, slots=True)
class Covers:
    """`Annotated[Chart[T], Covers(2, 12)]`. An end that is None is left to the chart's writer."""

    low: int | None
    high: int | None

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        line = handler.generate_schema(*get_args(source))
        results = core_schema.dict_schema(core_schema.str_schema(), line)
        # Ranges and results are checked side by side, so that one run finds the faults of both.
        ranges = core_schema.no_info_plain_validator_function(self._ranges)
        both = core_schema.typed_dict_schema(
            {
                _RANGES: core_schema.typed_dict_field(ranges),
                _RESULTS: core_schema.typed_dict_field(results),
            }
        )
        written = core_schema.dict_schema(core_schema.str_schema(pattern=_RANGE.pattern), line)
        return core_schema.no_info_after_validator_function(
            self._chart,
            core_schema.no_info_before_validator_function(
                _ranges_and_results, both, json_schema_input_schema=written
            ),
            serialization=core_schema.plain_serializer_function_ser_schema(
                _written, info_arg=True, return_schema=results
            ),
        )

    def _chart(self, parts: dict[str, Any]) -> Chart[Any]:
        ranges, results = parts[_RANGES], parts[_RESULTS]
        return Chart(
            Line(span.low, self._top(span), results[span.key], span.high is None) for span in ranges
        )

    def _top(self, span: _Range) -> int:
        if span.high is not None:
            return span.high
        return span.low if self.high is None else max(span.low, self.high)

    def _ranges(self, keys: Iterable[str]) -> list[_Range]:
        ranges, flaws = [], []
        for key in keys:
            try:
                ranges.append(_range(key))
            except ValueError as error:
                flaws.append(Flaw((key,), str(error)))
        ranges.sort(key=lambda span: span.low)
        # A range that cannot be read would also show up as a gap.
        if flaws := flaws or [*self._strays(ranges), *self._gaps_and_overlaps(ranges)]:
            raise Flaws(flaws)
        return ranges

    def _strays(self, ranges: list[_Range]) -> Iterator[Flaw]:
        for span in ranges:
            if self.low is not None and span.low < self.low:
                end = f"below this chart, which starts at {self.low}"
            elif self.high is not None and self._top(span) > self.high:
                end = f"past this chart, which ends at {self.high}"
            else:
                continue
            yield Flaw((span.key,), f"{quoted(span.key)} goes {end}. Keep it inside.")

    def _gaps_and_overlaps(self, ranges: list[_Range]) -> Iterator[Flaw]:
        reached: float = (ranges[0].low if self.low is None else self.low) - 1
        furthest = None
        for span in ranges:
            if span.low > reached + 1:
                yield _gap(span, int(reached) + 1, span.low - 1)
            elif furthest and span.low <= reached:
                yield Flaw(
                    (span.key,),
                    f"{quoted(span.key)} overlaps {quoted(furthest.key)}: both cover a roll of "
                    f"{span.low}. Give each roll one line.",
                )
            if (high := inf if span.high is None else span.high) > reached:
                reached, furthest = high, span
        if self.high is not None and reached < self.high:
            yield _gap(ranges[-1], int(reached) + 1, self.high)


def _ranges_and_results(value: object) -> dict[str, object]:
    if isinstance(value, Chart):
        value = _written(value)
    if not isinstance(value, dict) or not value:
        raise ValueError("A chart needs a line for each roll or range, such as '1-2: ...'.")
    results = {str(key): result for key, result in value.items()}
    return {_RANGES: list(results), _RESULTS: results}


def _range(key: str) -> _Range:
    match = _RANGE.match(key)
    if not match:
        raise ValueError(f"{quoted(key)} is not a roll. Write it like 3, 1-2 or 5+.")
    first, open_ended, last = match.groups()
    low, high = (int(end.replace("−", "-")) for end in (first, last or first))
    if high < low:
        raise ValueError(f"{quoted(key)} runs backwards. Write {high}-{low}.")
    return _Range(low, None if open_ended else high, key)


def same_start(key: str, other: str) -> bool:
    """Whether both are rolls that start alike, as `5-6` and `5+` do."""
    first, second = _RANGE.match(key), _RANGE.match(other)
    if not (first and second):
        return False
    return int(first[1].replace("−", "-")) == int(second[1].replace("−", "-"))


def _gap(beside: _Range, low: int, high: int) -> Flaw:
    return Flaw(
        (beside.key,),
        f"The chart has a gap: no line covers a roll of {_span(low, high)}. Add one. "
        "A chart is replaced whole, so it needs every roll.",
    )


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def _written(chart: Chart[T], info: core_schema.SerializationInfo | None = None) -> dict[str, T]:
    """A dump of only what was written also keeps a `5+` as it was written."""
    exactly = info is not None and info.exclude_unset
    return {
        f"{line.low}+" if line.is_open and exactly else line.rolls: line.value
        for line in chart.lines
    }
