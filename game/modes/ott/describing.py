"""What gear, builds, effects and the lines of charts do, put into words from their tables."""

from functools import lru_cache

from game.content.schema import Chart, Row, Tables
from game.engine.dice import D6
from game.engine.events import inches, signed
from game.engine.scene import ChartView, Stat
from game.modes.common.arena_steps import ArenaWording
from game.modes.common.steps.inches import HarmStep, Maiming
from game.modes.common.steps.words import span
from game.modes.ott import tables as schema
from game.modes.ott.ruleset import Ruleset
from game.modes.ott.spectacle import Style
from game.modes.ott.steps import Line, MaimStep, Outcome, StartStep, kills, label_of, maimings_in

_OUTRIGHT = "Kills outright. No shield or armour helps."
_FACES = {
    Maiming.NO_EFFECT: ("", "Nothing happens."),
    Maiming.DISARM: ("Disarm", "A held item of the attacker’s choice lands {disarm} behind."),
    Maiming.KNOCK_BACK: ("Knock", "The victim slides back {knock_back}, and the brawl is over."),
    Maiming.LOSE_LEG: ("Leg", "The attacker picks a leg. Losing all four limbs kills."),
    Maiming.LOSE_ARM: ("Arm", "The attacker picks an arm, and what it held falls."),
    Maiming.LOSE_HEAD: ("Head", _OUTRIGHT),
    Maiming.SMASH_HEAD: ("Smash", _OUTRIGHT),
    Maiming.IMPALE: ("Impale", _OUTRIGHT),
}
_FATES = {
    Maiming.NO_EFFECT: "is unhurt",
    Maiming.DISARM: "is disarmed",
    Maiming.KNOCK_BACK: "is knocked back",
    Maiming.LOSE_LEG: "loses a leg",
    Maiming.LOSE_ARM: "loses an arm",
    Maiming.LOSE_HEAD: "is beheaded",
    Maiming.SMASH_HEAD: "is brained",
    Maiming.IMPALE: "is impaled",
}
_PREVENTED = {"move": "Cannot move.", "attacks": "Cannot attack.", "turn": "Loses their turn."}


class OttWording(ArenaWording):
    EFFECTS = schema.EFFECTS
    EVENTS = schema.EVENTS

    def verb(self, step: Row, who: str) -> str:
        if isinstance(step, MaimStep):
            return f"{who} {_FATES[Maiming(step.do)]}"
        if isinstance(step, HarmStep):
            lines = [f"{span(line.low, line.high)}: {_FATES[line.value]}" for line in step.chart]
            return f"{who} takes a roll of a {D6} ({'; '.join(lines)})"
        return super().verb(step, who)


@lru_cache(maxsize=256)
def chart_view(
    tables: Tables, title: str, chart: Chart[Line], bonus: int = 0, knock_back: float | None = None
) -> ChartView:
    """The chart as the die will be read, with any bonus already counted in."""
    lines = [chart[face + bonus] for face in range(1, D6.sides + 1)]
    faces = [
        Stat(label_of(line), _word(tables, line), line_help(tables, line, knock_back))
        for line in lines
    ]
    return ChartView(f"{title}, with {signed(bonus)}" if bonus else title, tuple(faces))


def weapon_chart(rules: Ruleset, weapon_id: str, bonus: int = 0, title: str = "") -> ChartView:
    """As it is under the fight's house rules."""
    row, style = rules.weapons[weapon_id], rules.style_of(weapon_id)
    return chart_view(rules.tables, title or row.name, row.chart, bonus, style.knock_back)


def _word(tables: Tables, line: Line) -> str:
    """All that there is room for under a die."""
    named = [word for maiming in maimings_in(line) if (word := _FACES[maiming][0])]
    if isinstance(line, Outcome):
        started = [step.effect for step in line.steps if isinstance(step, StartStep)]
        named += [tables[schema.EFFECTS][effect].name for effect in started]
        if line.steps and not named:
            return "Special"
    return f"{named[0]}+" if len(named) > 1 else "".join(named)


def line_help(tables: Tables, line: Line, knock_back: float | None = None) -> str:
    if isinstance(line, Outcome):
        return OttWording(tables).describe(line.steps, "the victim")
    fight = tables[schema.FIGHT_TABLE]
    help = " ".join([_FACES[maiming][1] for maiming in maimings_in(line)])
    slide = fight.knock_back if knock_back is None else knock_back
    return help.format(disarm=inches(fight.disarm), knock_back=inches(slide))


def gear_help(rules: Ruleset, item_id: str) -> str:
    tables = rules.tables
    if weapon := rules.weapons.get(item_id):
        deadly = sum(kills(weapon.chart[face]) for face in range(1, D6.sides + 1))
        outright = f"Kills outright on {deadly} of its chart’s {D6.sides} faces."
        traits = weapon_traits(tables, weapon) + style_traits(rules.style_of(item_id))
        return " ".join([outright, *traits] if deadly or not traits else traits)
    gear = tables[schema.PROTECTION][item_id]
    saves = f"Saves on {gear.save}+, but never against a blow that kills outright."
    return f"{saves} {OttWording(tables).describe_moments(gear)}".strip()


def weapon_traits(tables: Tables, weapon: schema.Weapon) -> list[str]:
    """Whatever sets it apart, beyond the names on its chart."""
    traits = []
    if weapon.reach:
        reach = inches(weapon.reach)
        traits.append(f"Strikes from {reach} off, and a foe who cannot reach back cannot win.")
    if weapon.hands > 1:
        traits.append("Takes both hands.")
    if weapon.brawl:
        traits.append(f"{signed(weapon.brawl)} in a brawl.")
    if weapon.ignores:
        traits.append(f"No {' or '.join(weapon.ignores)} saves against it.")
    if (far := weapon.throw_range) is not None:
        traits.append(f"A throw carries {inches(far)}." if far else "Cannot be thrown.")
    for line in weapon.chart:
        if isinstance(line.value, Outcome) and line.value.steps:
            traits.append(f"On {span(line.low, line.high)}: {line_help(tables, line.value)}")
    return traits + _moments(tables, weapon)


def style_traits(style: Style) -> list[str]:
    """Whatever it gives that the weapon's own fields cannot say."""
    traits = []
    if style.knock_back is not None:
        traits.append(f"Knocks back {inches(style.knock_back)}.")
    if style.aims:
        traits.append("With Footwork, a knock-back aims itself at any danger behind the victim.")
    if style.sweeps:
        traits.append("A knock-back also slides every other enemy who touches the wielder.")
    if style.throw:
        traits.append(f"{signed(style.throw)} to hit when thrown.")
    return traits


@lru_cache(maxsize=64)
def build_help(tables: Tables, build_id: str) -> str:
    build = tables[schema.BUILDS][build_id]
    traits = _move_and_chart(build)
    if build.edge:
        traits.append(f"Adds {build.edge} in a stalemate, which can make it a win.")
    return " ".join(traits + _moments(tables, build)) or "No strength and no weakness."


def effect_help(tables: Tables, effect: schema.Effect) -> str:
    """From its fields, where its `help` is its author's own account."""
    traits = [f"{signed(effect.brawl)} in a brawl."] if effect.brawl else []
    traits += _move_and_chart(effect)
    if effect.save:
        traits.append(f"Saves on {effect.save}+.")
    traits += [_PREVENTED[what] for what in effect.prevents]
    return " ".join(traits + _moments(tables, effect)) or effect.help


def _move_and_chart(row: schema.Build | schema.Effect) -> list[str]:
    traits = []
    if row.move:
        traits.append(f"Moves {inches(abs(row.move))} {'more' if row.move > 0 else 'less'}.")
    if row.chart_bonus:
        traits.append(f"{signed(row.chart_bonus)} to rolls on a weapon’s chart.")
    return traits


def _moments(tables: Tables, row: schema.Gear | schema.Build | schema.Effect) -> list[str]:
    return [OttWording(tables).describe_moments(row)] if row.when else []
