"""Steps put into words, so that tooltips and the rulebook say what a table does."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

from game.content.schema import Entries, Row, Tables
from game.engine.dice import Dice
from game.engine.events import counted
from game.modes.common.steps import general
from game.modes.common.steps.general import AnySteps
from game.modes.common.steps.rows import Triggered

EVENT_DIE, AN_EVENT, NO_EVENT = "Event die", "An event", "No event"
EVENT_TABLE, HALF_OF_TABLE = "Event table", "A {} event"
WHICH_ONE = "Which one"
WHICH_WAY, O_CLOCK = "Which way?", "Toward {} o’clock"

_MOMENTS = {
    "turn_start": "At the start of the bearer’s turn",
    "turn_end": "At the end of the bearer’s turn",
    "contact": "On contact",
    "wounded": "When the bearer is wounded",
    "runs_out": "When it runs out",
}


def amount(dice: Dice, thing: str) -> str:
    return f"{dice} {thing}s" if dice.count else counted(dice.plus, thing)


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def as_sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}." if clause else ""


class Wording(ABC):
    """The general steps. It gathers a glossary as it goes, so each text takes a new one."""

    EFFECTS: ClassVar[Entries[Any]]
    EVENTS: ClassVar[Entries[Any]]
    WHO: ClassVar[Mapping[str, str]]  # each but `target`
    IF: ClassVar[Mapping[str, str]]  # each condition, of `{who}`

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.glossary: dict[tuple[str, str], str] = {}

    @abstractmethod
    def verb(self, step: Any, who: str) -> str:
        """A clause for a step that is not a general one, with `who` as its subject."""

    def describe(self, steps: AnySteps, who: str) -> str:
        """What the steps do, and then what each item, effect and hazard that they name does."""
        sentences = [self.sentence(step, who) for step in steps]
        text = " ".join(filter(None, sentences)) or "Nothing happens."
        return " ".join([text, *self.glossary.values()])

    def describe_moments(self, row: Triggered[Any, Any]) -> str:
        """The same for a row's `when`. Empty if it has none."""
        sentences = [
            f"{_MOMENTS.get(moment, f'When the bearer {moment}')}, "
            f"{self.clauses(steps, 'the bearer')}."
            for moment, steps in row.when.items()
        ]
        return " ".join([*sentences, *self.glossary.values()])

    def describe_roll(self, step: general.RollStep[Any], who: str) -> list[str]:
        """The dice, and then a line for each line of the chart."""
        lines = [f"{rolls}: {result}." for rolls, result in self.chart(step, who)]
        return [f"Roll {self.dice(step)}.", *lines]

    def sentence(self, step: Row, who: str) -> str:
        if isinstance(step, general.RollStep) and step.who == "target":
            lines = [f"On {rolls}, {result}." for rolls, result in self.chart(step, who)]
            return " ".join([f"Roll {self.dice(step)}.", *lines])
        return as_sentence(self.clause(step, who))

    def clauses(self, steps: AnySteps, who: str) -> str:
        told: list[str] = []
        for clause in filter(None, [self.clause(step, who) for step in steps]):
            repeats_subject = bool(told) and told[0].startswith(f"{who} ")
            told.append(clause.removeprefix(f"{who} ") if repeats_subject else clause)
        return ", and ".join(told) or "nothing happens"

    def clause(self, step: Row, who: str) -> str:
        if isinstance(step, general.EventStep):
            return self.event(step)
        if not isinstance(step, general.Aimed):
            return self.verb(step, who)
        target, who = who, self.subject(step, who)
        match step:
            case general.RollStep():
                chart = self.chart(step, who if who.startswith("the ") else "that one")
                lines = "; ".join(f"on {rolls}, {then}" for rolls, then in chart)
                return f"{who} rolls {self.dice(step)} ({lines})"
            case general.PickStep():
                none = self.otherwise(step.otherwise, "with none,", target)
                return self.clauses(step.steps, who) + none
            case general.CheckStep():
                then = self.clauses(step.steps, who)
                otherwise = self.otherwise(step.otherwise, "if not,", who)
                return f"if {self.test(step, who)}, {then}{otherwise}"
            case general.StartStep():
                return self.start(step, who)
            case general.EndStep():
                name = self.effect(step.effect).name
                return f"{who} loses {'a charge of ' if step.do == 'wear' else ''}“{name}”"
        return self.verb(step, who)

    def effect(self, effect_id: str) -> Any:
        return self.tables[self.EFFECTS][effect_id]

    def subject(self, step: Any, target: str) -> str:
        return self.WHO.get(step.who, target)

    def dice(self, step: Any) -> str:
        return str(step.dice)

    def ranges(self, step: Any) -> list[str]:
        return [
            f"{line.low}+" if line.is_open else span(line.low, line.high) for line in step.chart
        ]

    def chart(self, step: general.RollStep[Any], who: str) -> list[tuple[str, str]]:
        results = [self.clauses(step.outcome(line.value).steps, who) for line in step.chart]
        return list(zip(self.ranges(step), results, strict=True))

    def event(self, step: general.EventStep[Any]) -> str:
        if step.event:
            return f"the event “{self.tables[self.EVENTS][step.event].name}” follows"
        return f"a {step.mood} event follows" if step.mood else "another event follows"

    def otherwise(self, steps: AnySteps, opening: str, who: str) -> str:
        return f"; {opening} {self.clauses(steps, who)}" if steps else ""

    def test(self, step: general.CheckStep[Any, Any], who: str) -> str:
        if step.that:
            return self.IF[step.that].format(who=who)
        return self.has(self.effect(step.under or ""), who)

    def has(self, effect: Any, who: str) -> str:
        return f"{who} has “{effect.name}”"

    def gets(self, effect: Any, who: str) -> str:
        return f"{who} gets “{effect.name}”"

    def start(self, step: general.StartStep[Any], who: str) -> str:
        effect, time = self.effect(step.effect), ""
        charges = f" ({counted(effect.charges, 'charge')})" if effect.charges else ""
        self.glossary["effect", step.effect] = f"{effect.name}{charges}: {effect.help}"
        if step.turns and (step.turns.count or step.turns.plus):
            time = f" for {amount(step.turns, 'turn')}"
        elif step.turns:
            time = " for the rest of the turn"
        return self.gets(effect, who) + time
