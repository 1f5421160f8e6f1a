"""What the window shows of a bout."""

from game.board.terrain import Sand
from game.engine.appearance import Look, Outfit, Posture
from game.engine.body import Fighter, name_of, place
from game.engine.events import signed
from game.engine.rules import Result, Round
from game.engine.scene import Chance, Figure, Scene, Stat
from game.engine.stored import stored
from game.engine.world import FIGHT, Entity
from game.modes.almurzani.components import (
    AlmurzaniWorld,
    Beaten,
    Slain,
    Wounds,
    build_of,
    duellists,
)
from game.modes.almurzani.fighters import Build, Wound, is_ready_made
from game.modes.almurzani.odds import leads
from game.modes.almurzani.rules.attack import Lead
from game.modes.almurzani.rules.modifiers import Ledger, ledger_of
from game.modes.almurzani.ruleset import AlmurzaniTables
from game.modes.almurzani.tables import RATINGS, SEVERITIES, Severity, Slot
from game.modes.common.scenes import names

BASE = 0.6  # inches from a base's centre to its rim
HEALING: dict[Severity, str] = {
    "minor": "Gone by the bout after next.",
    "major": "Heals between tournaments.",
    "permanent": "Never heals.",
}
_SHORT = dict(zip(RATINGS, ("Size", "Str", "Agi", "Exp", "Equip", "Vigour"), strict=True))


@stored("almurzani.DuelScene", kw_only=True)
class DuelScene(Scene):
    ledgers: tuple[Ledger, ...] = ()  # of each figure, as are the wounds
    injuries: tuple[tuple[Wound, ...], ...] = ()
    chances: tuple[Chance, ...] = ()  # from the first's major victory to the second's


def draw(world: AlmurzaniWorld) -> DuelScene:
    both, number = duellists(world), world.fact(Round).number
    over = FIGHT in world[Result] or bool(world[Beaten]) or bool(world[Slain])
    return DuelScene(
        title=world.rules.book.bout.ring.name,
        status=f"Round {number}" if number else "Before the first exchange",
        ground=world.fact(Sand).ground,
        names=names(world),
        figures=tuple(_figure(world, each) for each in both),
        ledgers=tuple(ledger_of(world, each) for each in both),
        injuries=tuple(world[Wounds][each].all for each in both),
        chances=() if over else chances(world),
    )


def chances(world: AlmurzaniWorld) -> tuple[Chance, ...]:
    (a, b), shares = duellists(world), leads(world).shares
    return (
        Chance("Major victory", float(shares.get(Lead(a, True), 0)), "good"),
        Chance("Victory", float(shares.get(Lead(a), 0)), "good"),
        Chance("Tie", float(shares.get(Lead(), 0)), "even"),
        Chance("Victory", float(shares.get(Lead(b), 0)), "bad"),
        Chance("Major victory", float(shares.get(Lead(b, True), 0)), "bad"),
    )


def looks_of(book: AlmurzaniTables, build: Build, look: Look) -> dict[Slot, str]:
    """A fighter who has chosen no scales has those that go with the seat's skin."""
    scales = book.looks_in("scales")
    ids = [scales[look.skin % len(scales)]] if scales else []
    ids += [*book.building.usual_looks, *build.looks]
    return {book.looks[each].slot: each for each in ids}


def dressed(book: AlmurzaniTables, build: Build, look: Look) -> Outfit:
    rows = {slot: book.looks[each] for slot, each in looks_of(book, build, look).items()}
    art = {slot: row.art for slot, row in rows.items()}
    right, left = (next(iter(art.pop(hand, ())), None) for hand in ("weapon", "off_hand"))
    physique = rows["kin"].physique if "kin" in rows else "average"
    worn = tuple(each for drawings in art.values() for each in drawings)
    return Outfit(Look(), physique, (), right, left, worn)


def _figure(world: AlmurzaniWorld, fighter: Entity) -> Figure:
    book, build, about = world.rules.book, build_of(world, fighter), world[Fighter][fighter]
    wounds, beaten = world[Wounds][fighter].all, world[Beaten].get(fighter)
    posture: Posture = "dead" if fighter in world[Slain] else "down" if beaten else "standing"
    kin = looks_of(book, build, about.look).get("kin")
    tags = [Stat(book.traits[each].name, "", explain(book, each)) for each in build.traits]
    if build.ready_made and is_ready_made(book, build):
        tags.insert(0, Stat("Reputation", "", book.fighters[build.ready_made].about))
    return Figure(
        fighter,
        name_of(world, fighter),
        about.seat,
        about.side,
        place(world, fighter),
        BASE,
        dressed(book, build, about.look),
        posture,
        book.looks[kin].name if kin else "",
        tuple(tally(wounds, severity) for severity in SEVERITIES),
        tags=tuple(tags),
        profile=profile(build),
    )


def profile(build: Build) -> tuple[Stat, ...]:
    return tuple(
        Stat(_SHORT[rating], str(value), f"A lead over the opponent in {rating} is an advantage.")
        for rating, value in zip(RATINGS, build.ratings, strict=True)
    )


def explain(book: AlmurzaniTables, trait: str) -> str:
    row, wounds = book.traits[trait], book.wounds
    effect = {
        "style": "A major advantage.",
        "minor_flaw": "A minor disadvantage.",
        "major_flaw": "A major disadvantage.",
        "toughness": f"{signed(-wounds.toughness)} on wound rolls.",
        "defensive_gear": f"{signed(-wounds.defensive_gear)} on wound rolls.",
    }
    return f"{row.about} {effect[row.kind]}"


def tally(wounds: tuple[Wound, ...], severity: Severity) -> Stat:
    had = [each.words for each in wounds if each.severity == severity]
    listed = f"Has {', '.join(dict.fromkeys(had))}. " if had else ""
    return Stat(f"{severity.capitalize()} wounds", str(len(had)), listed + HEALING[severity])


def record(world: AlmurzaniWorld, fighter: Entity) -> tuple[Stat, ...]:
    taken, beaten = world[Wounds][fighter].taken, world[Beaten].get(fighter)
    fate = "Standing" if beaten is None else "Yielded" if beaten.by == "surrender" else "Beaten"
    return (
        Stat("Modifier", signed(ledger_of(world, fighter).modifier)),
        *(tally(taken, each)._replace(label=each.capitalize()) for each in SEVERITIES),
        Stat("Fate", "Slain" if fighter in world[Slain] else fate),
    )
