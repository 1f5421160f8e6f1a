"""What the window shows of a bout."""

from game.board.terrain import Sand
from game.engine.appearance import Look, Outfit, Posture
from game.engine.body import Fighter, name_of, place
from game.engine.events import signed
from game.engine.point import Point
from game.engine.rules import Result, Round
from game.engine.scene import Chance, Figure, Scene, Stat
from game.engine.stored import stored
from game.engine.world import FIGHT, Entity
from game.modes.almurzani.components import Beaten, Condition, Slain, Wounds, build_of, duellists
from game.modes.almurzani.fighters import Build, Wound, is_ready_made
from game.modes.almurzani.readings import Reading, reading_of
from game.modes.almurzani.rules.attack import Lead
from game.modes.almurzani.rules.chances import odds_of_leads
from game.modes.almurzani.rules.modifiers import Ledger, ledger_of
from game.modes.almurzani.ruleset import AlmurzaniWorld
from game.modes.almurzani.tables import RATINGS, SEVERITIES, AlmurzaniTables, Severity, Slot
from game.modes.almurzani.words import HEALING, SLAYER_HELP, trait_help
from game.modes.common.scenes import names

BASE = 0.6  # inches from a base's centre to its rim
_GIVEN = 0.3  # inches of ground, for each poise that a fighter is behind
_MOST_GIVEN = 4  # poise, or the two would be behind the boards
_VICTORIES, _BLOWS = ("Major victory", "Victory", "Tie"), ("Great blow", "Blow", "Parried")
_SHORT = dict(zip(RATINGS, ("Size", "Str", "Agi", "Exp", "Equip", "Vigour"), strict=True))


@stored("almurzani.DuelScene", kw_only=True)
class AlmurzaniScene(Scene):
    ledgers: tuple[Ledger, ...] = ()  # of each figure, as are the wounds
    injuries: tuple[tuple[Wound, ...], ...] = ()
    chances: tuple[Chance, ...] = ()  # from the first's major victory to the second's
    readings: tuple[Reading, ...] = ()  # of each figure, under Breath


def draw(world: AlmurzaniWorld) -> AlmurzaniScene:
    both, number = duellists(world), world.fact(Round).number
    over = FIGHT in world[Result] or bool(world[Beaten]) or bool(world[Slain])
    over = over or any(not condition.poise for condition in world[Condition].values())
    return AlmurzaniScene(
        title=world.rules.tables.bout.ring.name,
        status=f"Round {number}" if number else "Before the first exchange",
        ground=world.fact(Sand).ground,
        names=names(world),
        figures=tuple(_figure(world, fighter) for fighter in both),
        ledgers=tuple(ledger_of(world, fighter) for fighter in both),
        injuries=tuple(world[Wounds][fighter].all for fighter in both),
        chances=() if over else chances(world),
        readings=tuple(reading_of(world, fighter) for fighter in both if world[Condition]),
    )


def chances(world: AlmurzaniWorld) -> tuple[Chance, ...]:
    (a, b), shares = duellists(world), odds_of_leads(world).shares
    major, won, tie = _BLOWS if world.rules.with_breath else _VICTORIES
    return (
        Chance(major, float(shares.get(Lead(a, True), 0)), "good"),
        Chance(won, float(shares.get(Lead(a), 0)), "good"),
        Chance(tie, float(shares.get(Lead(), 0)), "even"),
        Chance(won, float(shares.get(Lead(b), 0)), "bad"),
        Chance(major, float(shares.get(Lead(b, True), 0)), "bad"),
    )


def looks_of(tables: AlmurzaniTables, build: Build, look: Look) -> dict[Slot, str]:
    """A fighter who has chosen no scales has those that go with the seat's skin."""
    scales = tables.looks_in("scales")
    ids = [scales[look.skin % len(scales)]] if scales else []
    ids += [*tables.building.usual_looks, *build.looks]
    return {tables.looks[chosen].slot: chosen for chosen in ids}


def dressed(tables: AlmurzaniTables, build: Build, look: Look) -> Outfit:
    """§2.3 Kin, scales, weapons and armour are only how a fighter looks."""
    rows = {slot: tables.looks[chosen] for slot, chosen in looks_of(tables, build, look).items()}
    art = {slot: row.art for slot, row in rows.items()}
    right, left = (next(iter(art.pop(hand, ())), None) for hand in ("weapon", "off_hand"))
    physique = rows["kin"].physique if "kin" in rows else "average"
    worn = tuple(part for parts in art.values() for part in parts)
    return Outfit(Look(), physique, (), right, left, worn)


def _figure(world: AlmurzaniWorld, fighter: Entity) -> Figure:
    tables, build, about = world.rules.tables, build_of(world, fighter), world[Fighter][fighter]
    wounds, beaten = world[Wounds][fighter].all, world[Beaten].get(fighter)
    posture: Posture = "dead" if fighter in world[Slain] else "down" if beaten else "standing"
    kin = looks_of(tables, build, about.look).get("kin")
    tags = [
        Stat(tables.traits[trait].name, "", trait_help(tables, trait)) for trait in build.traits
    ]
    if build.ready_made and is_ready_made(tables, build):
        tags.insert(0, Stat("Reputation", "", tables.fighters[build.ready_made].about))
    if "slayer" in build.history.marks:
        tags.append(Stat("Slayer", "", SLAYER_HELP))
    return Figure(
        fighter,
        name_of(world, fighter),
        about.seat,
        about.side,
        _driven(world, place(world, fighter)),
        BASE,
        dressed(tables, build, about.look),
        posture,
        tables.looks[kin].name if kin else "",
        tuple(wound_stat(wounds, severity) for severity in SEVERITIES),
        tags=tuple(tags),
        profile=profile(build),
    )


def _driven(world: AlmurzaniWorld, at: Point) -> Point:
    """Under Breath, whoever has less poise is drawn as having given ground."""
    if not world[Condition]:
        return at
    left, right = (world[Condition][fighter].poise for fighter in duellists(world))
    return at.shifted(_GIVEN * max(-_MOST_GIVEN, min(left - right, _MOST_GIVEN)), 0).rounded()


def profile(build: Build) -> tuple[Stat, ...]:
    return tuple(
        Stat(_SHORT[rating], str(value), f"A lead over the opponent in {rating} is an advantage.")
        for rating, value in zip(RATINGS, build.ratings, strict=True)
    )


def wound_stat(wounds: tuple[Wound, ...], severity: Severity) -> Stat:
    had = [wound.words for wound in wounds if wound.severity == severity]
    listed = f"Has {', '.join(dict.fromkeys(had))}. " if had else ""
    return Stat(f"{severity.capitalize()} wounds", str(len(had)), listed + HEALING[severity])


def record(world: AlmurzaniWorld, fighter: Entity) -> tuple[Stat, ...]:
    taken, beaten = world[Wounds][fighter].taken, world[Beaten].get(fighter)
    fate = "Standing" if beaten is None else "Yielded" if beaten.by == "surrender" else "Beaten"
    return (
        Stat("Modifier", signed(ledger_of(world, fighter).modifier)),
        *(
            wound_stat(taken, severity)._replace(label=severity.capitalize())
            for severity in SEVERITIES
        ),
        Stat("Fate", "Slain" if fighter in world[Slain] else fate),
    )
