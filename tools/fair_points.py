"""Works out the prices of Warhammer-stat's house rule `fair_points`, and prints them as YAML.

A thing is worth what it adds to the log-odds of beating the ready-made gladiators, in the hands of
the better half of those who can use it. The odds come from walking the rules' dice for one round,
so no game is played. Prices are in those proportions, as high as leaves every ready-made legal.
"""

from collections.abc import Iterable
from functools import cache
from math import log
from statistics import fmean

from game.bots.warhammer.worth import bout_win_chance, edge, win_chance
from game.careers.registry import load_tables
from game.modes.warhammer.kit import Kit, misfits
from game.modes.warhammer.modifiers import Condition
from game.modes.warhammer.rules import building
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import tables_of

TABLES = tables_of(load_tables(), ("aimed_blows", "missiles", "criticals", "openings"))
FIELD = {name: building.ready_made(TABLES, row) for name, row in TABLES.gladiators.items()}
WEAPONS = [
    item for item in TABLES.wares if item in TABLES.gear and TABLES.gear[item].kind == "weapon"
]
SECOND_WEAPON = "second_weapon"
_THROWS = 1 / 3  # the share of a throw's harm that counts, since it costs the weapon
# Points for what one round's odds miss: S, T and W also tell against shoves and perils, and the
# others are worth most in the best builds, which are the ones to be held in check.
_SURCHARGES = {"s": 2, "t": 2, "w": 2, "ws": 1, "a": 2, "two_hander": 2, SECOND_WEAPON: 1}


@cache
def strength(kit: Kit) -> float:
    """Against the field, with each side charging half of the time."""
    odds = []
    for rival in FIELD.values():
        me, foe = Warrior(TABLES, kit), Warrior(TABLES, rival)
        charging = edge(me.given(Condition.CHARGING), foe.given(Condition.CHARGED))
        charged = edge(me.given(Condition.CHARGED), foe.given(Condition.CHARGING))
        chance = win_chance(me, [foe])
        chance += _THROWS * (bout_win_chance(TABLES, kit, rival) - chance)
        chance += (charging + charged) / 2 - edge(me, foe)
        odds.append(log(chance / (1 - chance)))
    return fmean(odds)


def gain(pairs: Iterable[tuple[Kit, Kit]]) -> float:
    gains = [strength(after) - strength(kit) for kit, after in pairs if not misfits(TABLES, after)]
    return fmean(sorted(gains)[len(gains) // 2 :]) if gains else 0.0


def without(kit: Kit, wares: Iterable[str]) -> Kit:
    for ware in [ware for ware in kit.ids if ware in wares]:
        kit = building.without_ware(TABLES, kit, ware)
    return kit


def adding(ware: str, hosts: Iterable[Kit]) -> float:
    return gain((kit, building.with_ware(TABLES, kit, ware)) for kit in hosts)


def measure() -> dict[str, float]:
    """Gear that is held is tried by those with a hand free, and a weapon by those with none."""
    held = [item for item, gear in TABLES.gear.items() if gear.hands_taken]
    bare = [without(kit, held) for kit in FIELD.values()]
    armed = [building.with_ware(TABLES, kit, "hand_weapon") for kit in bare]
    worth = {}
    for ware in TABLES.wares:
        hosts = bare if ware in WEAPONS else armed if ware in held else FIELD.values()
        worth[ware] = adding(ware, [without(kit, [ware]) for kit in hosts])
    worth[SECOND_WEAPON] = adding("hand_weapon", armed) - worth["hand_weapon"]
    for stat in TABLES.building.stats_for_sale:
        worth[stat] = gain((kit, building.with_stat(kit, stat)) for kit in FIELD.values())
    return worth


def cost(kit: Kit, prices: dict[str, int]) -> int:
    sets = {TABLES.skills[skill].set for skill in kit.skills}
    return (
        sum(prices[ware] for ware in kit.ids)
        + sum(prices[stat] * by for stat, by in building.stats_bought(TABLES, kit).items())
        + len(sets) * TABLES.spectacle.fair_points.entry_cost
        + (prices[SECOND_WEAPON] if building.has_two_weapons(TABLES, kit) else 0)
        + building.armour_surcharge(TABLES, kit)
    )


def priced(worth: dict[str, float]) -> dict[str, int]:
    points = TABLES.building.points
    for scale in range(50 * points, 0, -1):
        prices = {ware: max(1, round(value * scale / 10)) for ware, value in worth.items()}
        if all(cost(kit, prices) <= points for kit in FIELD.values()):
            break
    return {ware: price + _SURCHARGES.get(ware, 0) for ware, price in prices.items()}


def extras(kit: Kit, prices: dict[str, int]) -> list[str]:
    """What is left is spent on armour and skills, the best for its price first."""
    worn = [
        ware for ware in TABLES.wares if ware in TABLES.skills or not TABLES.gear[ware].hands_taken
    ]
    richer = {ware: building.with_ware(TABLES, kit, ware) for ware in worn if ware not in kit.ids}
    useful = [
        ware
        for ware, after in richer.items()
        if cost(after, prices) <= TABLES.building.points
        and not building.is_idle(TABLES, after, ware)
    ]
    if not useful:
        return []
    best = max(useful, key=lambda ware: (strength(richer[ware]) - strength(kit)) / prices[ware])
    return [best, *extras(richer[best], prices)]


def main() -> None:
    prices = priced(measure())
    print(f"  {SECOND_WEAPON}: {prices[SECOND_WEAPON]}")
    for title, wares in (("prices", TABLES.wares), ("stats", TABLES.building.stats_for_sale)):
        print(f"  {title}:", *(f"    {ware}: {prices[ware]}" for ware in wares), sep="\n")
    print("  extras:")
    for name, kit in FIELD.items():
        print(f"    {name}: [{', '.join(extras(kit, prices))}]")


if __name__ == "__main__":
    main()
