"""Spending the points: prices, what is illegal, what would do nothing, and builds to start from."""

from collections.abc import Hashable, Sequence
from functools import lru_cache, partial
from itertools import combinations

from game.content.faults import listed
from game.engine.dice import Rng
from game.modes.warhammer.kit import Kit, make_kit, misfits, starting_profile
from game.modes.warhammer.modifiers import Condition, Number
from game.modes.warhammer.rows import Gear, Gladiator
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import WarhammerTables
from game.modes.warhammer.traits import weapons_among

_TEMPORARY = (Condition.CHARGING, Condition.CHARGED, Condition.OUTNUMBERED, Condition.CRITICAL)
_CIRCUMSTANCES = [
    frozenset(some)
    for count in range(len(_TEMPORARY) + 1)
    for some in combinations(_TEMPORARY, count)
]
_OF_A_BLOW: tuple[Number, ...] = ("to_hit", "strength", "injury", "foe_save")
_OF_A_TRICK = {"ignores_shields", "ripostes", "flurry", "drives_back", "breaks_away"}
_OF_A_TRICK |= {"gives_ground", "pursues", "slips_nets"}


def blank(tables: WarhammerTables) -> Kit:
    """§1.1"""
    return Kit(starting_profile(tables))


def with_ware(tables: WarhammerTables, kit: Kit, ware: str) -> Kit:
    """§1.2 A ware is a piece of gear, or a skill."""
    return make_kit(tables, kit.profile, (*kit.ids, ware))


def without_ware(tables: WarhammerTables, kit: Kit, ware: str) -> Kit:
    """§1.2 Of two alike, the second goes."""
    ids = list(reversed(kit.ids))
    ids.remove(ware)
    return make_kit(tables, kit.profile, tuple(reversed(ids)))


def with_stat(kit: Kit, stat: str, by: int = 1) -> Kit:
    """§1.2"""
    return kit._replace(profile=kit.profile.changed(stat, by))


def stats_bought(tables: WarhammerTables, kit: Kit) -> dict[str, int]:
    """§1.2"""
    changes = kit.profile.changes_from(starting_profile(tables))
    return {stat: by for stat, by in changes.items() if by > 0}


def cost(tables: WarhammerTables, kit: Kit) -> int:
    """§1.2, §1.4"""
    sets = {tables.skills[skill].set for skill in kit.skills}
    return (
        sum(tables.takeable[ware].cost for ware in kit.ids)
        + sum(tables.skill_sets[skill_set].entry_cost for skill_set in sets)
        + sum(by * tables.stat_costs[stat] for stat, by in stats_bought(tables, kit).items())
        + (tables.second_weapon_cost if has_two_weapons(tables, kit) else 0)
        + (armour_surcharge(tables, kit) if "fair_points" in tables.house_rules else 0)
    )


def armour_surcharge(tables: WarhammerTables, kit: Kit) -> int:
    """§11.10"""
    heavy = tables.spectacle.fair_points.heavy_armour
    return heavy.cost * max(0, Warrior(tables, kit).traits().total("save") - heavy.beyond)


def has_two_weapons(tables: WarhammerTables, kit: Kit) -> bool:
    """§1.3, §11.10"""
    return len(weapons_among(tables, kit.gear)) > 1


def faults(tables: WarhammerTables, kit: Kit) -> list[str]:
    """§1.2, §1.5, §1.6 Why the build is illegal. With none, it is legal."""
    building, bought, reasons = tables.building, stats_bought(tables, kit), misfits(tables, kit)
    if unsold := [tables.takeable[ware].name for ware in kit.ids if ware not in tables.wares]:
        reasons.append(f"{listed(unsold)} cannot be bought.")
    if barred := [stat.upper() for stat in bought if stat not in building.stats_for_sale]:
        reasons.append(f"{listed(barred)} cannot be bought.")
    if (steps := sum(bought.values())) > building.stat_steps:
        reasons.append(f"Stats may rise by {building.stat_steps} in all, not by {steps}.")
    if (over := cost(tables, kit) - building.points) > 0:
        reasons.append(f"That is {over} over the {building.points} points.")
    return reasons


def idle(tables: WarhammerTables, kit: Kit) -> list[str]:
    """§1.2 The gear, skills and stats that the gladiator would fight just as well without."""
    wares = [ware for ware in dict.fromkeys(kit.ids) if is_idle(tables, kit, ware)]
    return wares + [stat for stat in stats_bought(tables, kit) if _is_unused(tables, kit, stat)]


def _is_unused(tables: WarhammerTables, kit: Kit, stat: str) -> bool:
    return stat == "bs" and not any(tables.gear[ware].missile for ware in kit.gear)


def is_idle(tables: WarhammerTables, kit: Kit, ware: str) -> bool:
    """§1.2"""
    return _fight_alike(tables, kit, without_ware(tables, kit, ware))


def _fight_alike(tables: WarhammerTables, one: Kit, other: Kit) -> bool:
    rows = [
        tables.gear[tables.attack.unarmed],
        *(tables.takeable[ware] for ware in one.ids + other.ids),
    ]
    effects = [effect for row in rows for effect in row.modifiers]
    heeded = {
        Condition.CHARGING,
        *(when for effect in effects for when in (effect.when, effect.unless)),
    }
    return all(
        _behaviour(tables, one, conditions) == _behaviour(tables, other, conditions)
        for conditions in _CIRCUMSTANCES
        if conditions <= heeded
    )


@lru_cache(maxsize=4096)
def _behaviour(
    tables: WarhammerTables, kit: Kit, conditions: frozenset[Condition]
) -> list[Hashable]:
    """All that the rules read of a kit's gear and skills."""
    warrior = Warrior(tables, kit, conditions=conditions)
    traits = warrior.traits()
    seen: list[Hashable] = [ware for ware in kit.ids if _is_a_trick(tables, ware)]
    seen += [warrior.tier, warrior.parries, warrior.foe_attacks, frozenset(traits.ignored())]
    seen += [traits.total("save"), traits.total("foe_strength"), traits.total("foe_to_hit")]
    seen += [best and best.amount for best in (traits.lowest("dodge"), traits.lowest("step_aside"))]
    for hand in warrior.attacks():
        blow = warrior.traits(warrior.weapons[hand])
        seen += [blow.total(number) for number in _OF_A_BLOW]
        seen.append(bool(warrior.rerolls_misses(warrior.weapons[hand])))
    return seen


@lru_cache(maxsize=1024)
def _is_a_trick(tables: WarhammerTables, ware: str) -> bool:
    """Whether it does something that `_behaviour` does not measure."""
    row = tables.takeable[ware]
    return (
        bool(row.when)
        or (isinstance(row, Gear) and bool(row.spare or row.missile or row.reach or row.ignores))
        or any(ware in aim.guards for aim in tables.aims.values())
        or any(stance.needs == ware for stance in tables.stances.values())
        or any(
            effect.when is Condition.TIRED or effect.changes().keys() & _OF_A_TRICK
            for effect in row.modifiers
        )
    )


def ready_made(tables: WarhammerTables, gladiator: Gladiator) -> Kit:
    """§1.2, §11.10 With fair points, they spend what is left on whichever extras they can."""
    kit = make_kit(tables, starting_profile(tables), gladiator.takes)
    for stat in gladiator.raises:
        kit = with_stat(kit, stat)
    for ware in _extras(tables, gladiator):
        if ware in tables.wares and not faults(tables, richer := with_ware(tables, kit, ware)):
            kit = richer
    return kit


def _extras(tables: WarhammerTables, gladiator: Gladiator) -> list[str]:
    extras = tables.spectacle.fair_points.extras if "fair_points" in tables.house_rules else {}
    return [
        ware
        for whose, wares in extras.items()
        if tables.gladiators.get(whose) == gladiator
        for ware in wares
    ]


def random_build(tables: WarhammerTables, rng: Rng) -> Kit:
    """§1.2 A weapon, and then anything at all, until nothing useful can be afforded."""
    kit = blank(tables)
    weapons = [item for item, gear in tables.gear.items() if gear.kind == "weapon"]
    arms = [partial(with_ware, tables, kit, weapon) for weapon in weapons if weapon in tables.wares]
    kit = _any_legal(tables, arms, rng) or kit
    while richer := _any_legal(tables, list(_purchases(tables, kit)), rng, kit):
        kit = richer
    return kit


@lru_cache(maxsize=1024)
def _purchases(tables: WarhammerTables, kit: Kit) -> Sequence[partial[Kit]]:
    left = tables.building.points - cost(tables, kit)
    wares = [ware for ware, row in tables.wares.items() if row.cost <= left]
    stats = [stat for stat in tables.building.stats_for_sale if not _is_unused(tables, kit, stat)]
    return [
        *[partial(with_ware, tables, kit, ware) for ware in wares],
        *[partial(with_stat, kit, stat) for stat in stats if with_stat(kit, stat) != kit],
    ]


def _any_legal(
    tables: WarhammerTables, purchases: list[partial[Kit]], rng: Rng, unlike: Kit | None = None
) -> Kit | None:
    """With `unlike`, one that fights differently from that."""
    while purchases:
        kit = purchases.pop(rng.below(len(purchases)))()
        if _will_do(tables, kit, unlike):
            return kit
    return None


@lru_cache(maxsize=4096)
def _will_do(tables: WarhammerTables, kit: Kit, unlike: Kit | None) -> bool:
    if cost(tables, kit) > tables.building.points or faults(tables, kit):
        return False
    return not unlike or kit.profile != unlike.profile or not _fight_alike(tables, kit, unlike)
