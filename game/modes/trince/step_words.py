"""Steps put into words, so that the rulebook says what a table does, whoever wrote it."""

from abc import ABC, abstractmethod

from game.content.tables import Tables
from game.engine.dice import Dice
from game.engine.events import counted, signed
from game.modes.trince import tables as schema
from game.modes.trince.steps import general, terms, verbs

_WHO = {
    "other": "the other party",
    "warrior": "the warrior",
    "monster": "a random monster",
    "neighbour": "one adjacent enemy",
    "monsters": "each monster",
    "everyone": "everyone",
}
_PLUS = {
    "nothing": "",
    "initiative": " + initiative",
    "kills": " + this wave’s kills",
    "repeats": " − earlier shows in this wave",
}
_IF: dict[terms.Condition, str] = {
    "hurt": "{who} has lost wounds",
    "out_of_danger": "no enemy could attack {who} in its next phase",
    "arena_empty": "there is no monster",
    "monsters_present": "there is a monster",
    "melee_this_turn": "there was melee this turn",
    "kill_this_turn": "the warrior has killed this turn",
    "low_event_die": "the event die brought an event",
}
_AIMS = {"self": "the user", "adjacent": "an adjacent enemy", "in_sight": "an enemy in sight"}
_TAKES = {
    "nothing": "",
    "one_attack": "as one attack",
    "all_attacks": "for all attacks",
    "whole_turn": "for a whole turn",
}
_TEMPERS = {"runs": "runs", "faints": "faints", "fights": "fights and uses items"}


def describe(tables: Tables, steps: general.Steps, who: str = "the warrior") -> str:
    """What the steps do, and then what each item, effect and hazard that they name does."""
    wording = _Wording(tables)
    sentences = [wording.sentence(step, who) for step in steps]
    text = " ".join(filter(None, sentences)) or "Nothing happens."
    return " ".join([text, *wording.glossary.values()])


def describe_roll(tables: Tables, step: general.RollStep, who: str) -> list[str]:
    """The dice, and then a line for each line of the chart."""
    wording = _Wording(tables)
    lines = [f"{rolls}: {result}." for rolls, result in wording.chart(step, who)]
    return [f"Roll {_dice(step)}.", *lines]


def _dice(step: general.RollStep) -> str:
    return f"{step.dice}{_PLUS[step.plus]}"


def _amount(dice: Dice, thing: str) -> str:
    return f"{dice} {thing}s" if dice.count else counted(dice.plus, thing)


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def _as_sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}." if clause else ""


class _GeneralWording(ABC):
    """The steps that would serve any game."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.glossary: dict[tuple[str, str], str] = {}

    def sentence(self, step: general.Step, who: str) -> str:
        if isinstance(step, general.RollStep) and step.who == "target":
            lines = [f"On {rolls}, {result}." for rolls, result in self.chart(step, who)]
            return " ".join([f"Roll {_dice(step)}.", *lines])
        return _as_sentence(self.clause(step, who))

    def clauses(self, steps: general.Steps, who: str) -> str:
        told: list[str] = []
        for clause in filter(None, [self.clause(step, who) for step in steps]):
            repeats_subject = bool(told) and told[0].startswith(f"{who} ")
            told.append(clause.removeprefix(f"{who} ") if repeats_subject else clause)
        return ", and ".join(told) or "nothing happens"

    def chart(self, step: general.RollStep, who: str) -> list[tuple[str, str]]:
        lines, told = step.chart.lines, []
        for line in lines:
            rolls = _span(line.low, line.high)
            if line is lines[-1] and (line.is_open or step.plus in ("initiative", "kills")):
                rolls = f"{line.low}+"
            elif line is lines[0] and step.plus != "nothing":
                rolls = f"{line.high} or less"
            told.append((rolls, self.clauses(line.value.steps, who)))
        return told

    def clause(self, step: general.Step, who: str) -> str:
        if isinstance(step, general.EventStep):
            return self.event(step)
        if not isinstance(step, terms.Aimed):
            return self.of_the_arena(step)
        target, who = who, _WHO.get(step.who, who)
        match step:
            case general.RollStep():
                chart = self.chart(step, who if who.startswith("the ") else "that one")
                lines = "; ".join(f"on {rolls}, {then}" for rolls, then in chart)
                return f"{who} rolls {_dice(step)} ({lines})"
            case general.PickStep():
                return self.clauses(step.steps, who) + self.otherwise(step, "with none,", target)
            case general.CheckStep():
                then = self.clauses(step.steps, who)
                return f"if {self.test(step, who)}, {then}{self.otherwise(step, 'if not,', who)}"
            case general.StartStep():
                return self.start(step, who)
            case general.EndStep():
                name = self.tables[schema.EFFECTS][step.effect].name
                return f"{who} loses {'a charge of ' if step.do == 'wear' else ''}“{name}”"
        return self.of_a_creature(step, who)

    @abstractmethod
    def of_a_creature(self, step: terms.Aimed, who: str) -> str: ...

    @abstractmethod
    def of_the_arena(self, step: general.Step) -> str: ...

    def event(self, step: general.EventStep) -> str:
        if step.event:
            return f"the event “{self.tables[schema.EVENTS][step.event].name}” follows"
        return f"a {step.mood} event follows" if step.mood else "another event follows"

    def otherwise(self, step: general.PickStep | general.CheckStep, opening: str, who: str) -> str:
        if not step.otherwise:
            return ""
        return f"; {opening} {self.clauses(step.otherwise, who)}"

    def test(self, step: general.CheckStep, who: str) -> str:
        if step.that:
            return _IF[step.that].format(who=who)
        effect = self.tables[schema.EFFECTS][step.under or ""]
        return f"there is “{effect.name}”" if effect.weather else f"{who} has “{effect.name}”"

    def start(self, step: general.StartStep, who: str) -> str:
        effect, time = self.tables[schema.EFFECTS][step.effect], ""
        charges = f" ({counted(effect.charges, 'charge')})" if effect.charges else ""
        self.glossary["effect", step.effect] = f"{effect.name}{charges}: {effect.help}"
        if step.turns and (step.turns.count or step.turns.plus):
            time = f" for {_amount(step.turns, 'turn')}"
        elif step.turns:
            time = " for the rest of the turn"
        if effect.weather:
            return f"“{effect.name}” sets in{time}"
        return f"{who} gets “{effect.name}”{time}"


class _Wording(_GeneralWording):
    """The steps that are particular to this arena."""

    def of_a_creature(self, step: terms.Aimed, who: str) -> str:
        match step:
            case verbs.HurtStep():
                less = "unmodified" if step.unmodified else "less toughness and armour"
                fire = " to fire" if step.fire else ""
                return f"{who} loses {_amount(step.wounds, 'wound')}{fire}, {less}"
            case verbs.HealStep():
                beyond = ", even past the starting number" if step.past_start else ""
                return f"{who} heals {_amount(step.wounds, 'wound')}{beyond}"
            case verbs.KnockStep():
                return f"{who} is knocked {counted(step.squares, 'square')} in a random direction"
            case verbs.DriftStep():
                return f"{who} drifts {counted(step.times, 'time')}"
            case verbs.StrikeStep():
                return f"{who} strikes the warrior once"
        return ""  # a `throw` is only a picture

    def of_the_arena(self, step: general.Step) -> str:
        match step:
            case verbs.DropStep():
                where = "on a random square" if step.at == "random" else "there"
                return f"the item “{self.item(step.item)}” lands {where}"
            case verbs.LayStep():
                return self.lay(step.hazard)
            case verbs.ReleaseStep():
                if step.monster:
                    name = self.tables[schema.MONSTERS][step.monster].name
                    return f"one {name.lower()} comes through a random gate"
                return f"a monster of the last one’s {step.same} comes through a random gate"
            case verbs.CrowdStep():
                return f"the crowd gives {signed(step.points)}"
        assert isinstance(step, verbs.SpectatorStep)
        return _spectator(step)

    def item(self, item_id: str) -> str:
        """Gives its name."""
        gifts = self.tables[schema.ITEMS]
        gift = gifts[item_id]
        if ("item", item_id) not in self.glossary:
            self.glossary["item", item_id] = ""  # its own steps may drop another
            seeming = gifts[gift.looks_like or item_id]
            conditions = [_TAKES[seeming.takes]]
            if needs := " and ".join(_IF[need].format(who="the user") for need in seeming.needs):
                conditions.append(f"if {needs}")
            if seeming.rolls_to_hit:
                conditions.append("on a roll to hit")
            if seeming.uses > 1:
                conditions.insert(0, f"up to {seeming.uses} times")
            disguise = f"It passes for the {seeming.name.lower()}. " if gift.looks_like else ""
            when = ", ".join(filter(None, conditions))
            does = self.clauses(gift.steps, _AIMS[seeming.aim])
            used = f"Used {when}" if when else "When used"
            self.glossary["item", item_id] = f"{disguise}{used}: {does}."
        return gift.name

    def lay(self, hazard_id: str) -> str:
        hazard = self.tables[schema.HAZARDS][hazard_id]
        if ("hazard", hazard_id) not in self.glossary:
            self.glossary["hazard", hazard_id] = ""  # its own steps may lay another
            who = "the first to enter it" if hazard.hidden else "whoever is in it or moves through"
            self.glossary["hazard", hazard_id] = _as_sentence(self.clauses(hazard.steps, who))
        side = 2 * hazard.spread + 1
        where = f"{side}×{side} squares away from the warrior" if hazard.spread else "one square"
        time = f" for {counted(hazard.turns, 'turn')}" if hazard.turns else ""
        return f"{hazard.name.lower()} {'hides under' if hazard.hidden else 'covers'} {where}{time}"


def _spectator(step: verbs.SpectatorStep) -> str:
    healer = f"also heals {step.heals} when the event die is {step.heals_on}+"
    tempers = "; ".join(
        f"{_span(line.low, line.high)} {_TEMPERS.get(line.value, healer)}" for line in step.temper
    )
    return (
        f"somebody falls in, and the monsters go for them first: {_amount(step.wounds, 'wound')},"
        f" M {step.move}, WS {step.weapon_skill}, S {step.strength}, T {step.toughness},"
        f" A {step.attacks}. On a D6: {tempers}"
    )
