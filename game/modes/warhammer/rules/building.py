"""Spending the points: prices, what is illegal, what would do nothing, and builds to start from."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import combinations

from game.content.faults import listed
from game.engine.dice import Rng
from game.modes.warhammer.kit import Kit, Profile, make_kit, misfits, starting_profile
from game.modes.warhammer.modifiers import Condition, Number
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import WarhammerTables
from game.modes.warhammer.tables import Gear, Gladiator

_PASSING = (Condition.CHARGING, Condition.CHARGED, Condition.OUTNUMBERED, Condition.CRITICAL)
_CIRCUMSTANCES = [
    frozenset(each) for count in range(len(_PASSING) + 1) for each in combinations(_PASSING, count)
]
_OF_A_BLOW: tuple[Number, ...] = ("to_hit", "strength", "injury", "foe_save")
_OF_A_TRICK = {"ignores_shields", "ripostes", "flurry", "drives_back", "breaks_away"}
_OF_A_TRICK |= {"gives_ground", "pursues", "slips_nets"}


def blank(tables: WarhammerTables) -> Kit:
    return Kit(starting_profile(tables))


def with_ware(tables: WarhammerTables, kit: Kit, ware: str) -> Kit:
    return make_kit(tables, kit.profile, (*kit.ids, ware))


def without_ware(tables: WarhammerTables, kit: Kit, ware: str) -> Kit:
    """Of two alike, the second goes."""
    ids = list(reversed(kit.ids))
    ids.remove(ware)
    return make_kit(tables, kit.profile, tuple(reversed(ids)))


def with_stat(kit: Kit, stat: str, by: int = 1) -> Kit:
    return kit._replace(profile=kit.profile.changed(stat, by))


def stats_bought(tables: WarhammerTables, kit: Kit) -> dict[str, int]:
    ratings = zip(Profile._fields, kit.profile, starting_profile(tables), strict=True)
    return {stat: rating - start for stat, rating, start in ratings if rating > start}


def cost(tables: WarhammerTables, kit: Kit) -> int:
    sets = {tables.skills[skill].set for skill in kit.skills}
    return (
        sum(tables.takeable[each].cost for each in kit.ids)
        + sum(tables.skill_sets[each].entry_cost for each in sets)
        + sum(stats_bought(tables, kit).values()) * tables.building.stat_cost
    )


def faults(tables: WarhammerTables, kit: Kit) -> list[str]:
    """Why the build is illegal. With none, it is legal."""
    building, bought, reasons = tables.building, stats_bought(tables, kit), misfits(tables, kit)
    if unsold := [tables.takeable[each].name for each in kit.ids if each not in tables.wares]:
        reasons.append(f"{listed(unsold)} cannot be bought.")
    if barred := [stat.upper() for stat in bought if stat not in building.stats_for_sale]:
        reasons.append(f"{listed(barred)} cannot be bought.")
    if (steps := sum(bought.values())) > building.stat_steps:
        reasons.append(f"Stats may rise by {building.stat_steps} in all, not by {steps}.")
    if (over := cost(tables, kit) - building.points) > 0:
        reasons.append(f"That is {over} over the {building.points} points.")
    return reasons


def idle(tables: WarhammerTables, kit: Kit) -> list[str]:
    """The gear, skills and stats that the gladiator would fight just as well without."""
    wares = [each for each in dict.fromkeys(kit.ids) if is_idle(tables, kit, each)]
    return wares + [stat for stat in stats_bought(tables, kit) if _is_unused(tables, kit, stat)]


def _is_unused(tables: WarhammerTables, kit: Kit, stat: str) -> bool:
    return stat == "bs" and not any(tables.gear[each].missile for each in kit.gear)


def is_idle(tables: WarhammerTables, kit: Kit, ware: str) -> bool:
    return _fight_alike(tables, kit, without_ware(tables, kit, ware))


def _fight_alike(tables: WarhammerTables, one: Kit, other: Kit) -> bool:
    return all(
        _behaviour(tables, one, each) == _behaviour(tables, other, each) for each in _CIRCUMSTANCES
    )


@lru_cache(maxsize=4096)
def _behaviour(
    tables: WarhammerTables, kit: Kit, conditions: frozenset[Condition]
) -> list[Hashable]:
    """All that the rules read of a kit's gear and skills."""
    warrior = Warrior(tables, kit, conditions=conditions)
    traits = warrior.traits()
    seen: list[Hashable] = [each for each in kit.ids if _is_tricky(tables, each)]
    seen += [warrior.tier, warrior.parries, warrior.tangle, frozenset(traits.ignored())]
    seen += [traits.total("save"), traits.total("foe_strength")]
    seen += [
        knack and knack.amount for knack in (traits.lowest("dodge"), traits.lowest("step_aside"))
    ]
    for hand in warrior.attacks():
        blow = warrior.traits(warrior.weapons[hand])
        seen += [blow.total(each) for each in _OF_A_BLOW]
        seen.append(bool(blow.cause("reroll_misses")))
    return seen


@lru_cache(maxsize=1024)
def _is_tricky(tables: WarhammerTables, ware: str) -> bool:
    """Whether it does what no trade of blows on fresh legs would show."""
    row = tables.takeable[ware]
    return (
        (isinstance(row, Gear) and (row.spare or row.missile is not None))
        or any(stance.needs == ware for stance in tables.stances.values())
        or any(
            each.when is Condition.TIRED or each.changes().keys() & _OF_A_TRICK
            for each in row.modifiers
        )
    )


def ready_made(tables: WarhammerTables, gladiator: Gladiator) -> Kit:
    kit = make_kit(tables, starting_profile(tables), gladiator.takes)
    for stat in gladiator.raises:
        kit = with_stat(kit, stat)
    return kit


def random_build(tables: WarhammerTables, rng: Rng) -> Kit:
    """A weapon, and then whatever comes to hand, until nothing useful can be afforded."""
    kit = blank(tables)
    weapons = [each for each, gear in tables.gear.items() if gear.kind == "weapon"]
    armed = [with_ware(tables, kit, each) for each in weapons if each in tables.wares]
    kit = _any_legal(tables, armed, rng) or kit
    while richer := _any_legal(tables, list(_purchases(tables, kit)), rng, kit):
        kit = richer
    return kit


def _purchases(tables: WarhammerTables, kit: Kit) -> Iterator[Kit]:
    left = tables.building.points - cost(tables, kit)
    yield from (
        with_ware(tables, kit, each) for each, row in tables.wares.items() if row.cost <= left
    )
    stats = [stat for stat in tables.building.stats_for_sale if not _is_unused(tables, kit, stat)]
    yield from (raised for stat in stats if (raised := with_stat(kit, stat)) != kit)


def _any_legal(
    tables: WarhammerTables, kits: list[Kit], rng: Rng, unlike: Kit | None = None
) -> Kit | None:
    """With `unlike`, one that fights differently from that."""
    while kits:
        kit = kits.pop(rng.below(len(kits)))
        if faults(tables, kit):
            continue
        if not unlike or kit.profile != unlike.profile or not _fight_alike(tables, kit, unlike):
            return kit
    return None
