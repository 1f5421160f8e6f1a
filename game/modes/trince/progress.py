"""What lasts between runs under `ranks`: experience, levels, what they open; the daily games."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from game.content.tables import Tables
from game.engine.setup import BadSetup, Seat, Setup, Spec
from game.modes.trince import tables as schema
from game.modes.trince.arena import arena_for_seat
from game.modes.trince.components import Run
from game.modes.trince.ruleset import Ruleset, TrinceWorld
from game.modes.trince.spectacle.boons.table import BOONS
from game.modes.trince.spectacle.ranks.components import Standing
from game.modes.trince.spectacle.ranks.table import RULE, Rank
from game.modes.trince.spectacle.story import words

SETTINGS = RANK, LEVEL, EXPERIENCE, WON = "rank", "level", "experience", "won"  # of a SPEC


def ranks(tables: Tables) -> Sequence[Rank]:
    return tables[RULE].ranks


def level_of(tables: Tables, experience: int) -> int:
    """§17.3"""
    return 1 + bisect_right(tables[RULE].levels, experience)


def experience_for(tables: Tables, level: int) -> int | None:
    """§17.3 None past the top level."""
    steps = (0, *tables[RULE].levels)
    return steps[level - 1] if level <= len(steps) else None


def rank_is_open(tables: Tables, rank: int, level: int, won: int) -> bool:
    """§17.2 `won` is the highest rank in which the warrior has had a victory."""
    return rank == 1 or (rank <= won + 1 and ranks(tables)[rank - 1].level <= level)


def boons_opened_at(tables: Tables, warrior_id: str, level: int) -> list[str]:
    """§17.3"""
    return [
        words.BOON.format(boon.name)
        for boon in tables[BOONS].values()
        if boon.level == level and boon.weight and boon.warrior in (None, warrior_id)
    ]


def opened_at(tables: Tables, warrior_id: str, level: int) -> list[str]:
    """§17.2, §17.3 In words. A rank takes a victory in the one before as well."""
    return boons_opened_at(tables, warrior_id, level) + [
        words.RANK.format(number=number, name=rank.name)
        for number, rank in enumerate(ranks(tables), 1)
        if rank.level == level
    ]


def standing_of(world: TrinceWorld, seat: int) -> Standing:
    return world[Standing].get(arena_for_seat(world, seat), Standing())


def rank_of(world: TrinceWorld, seat: int) -> int:
    return standing_of(world, seat).rank


def experience_of(world: TrinceWorld, seat: int) -> int:
    """§17.3 What this run has earned. Releases past the last earn nothing."""
    if not (rule := world.rules.ranks):
        return 0
    cleared, last = world[Run][arena_for_seat(world, seat)].cleared, len(world.rules.releases)
    return (cleared if cleared < last else last + rule.victory) * rank_of(world, seat)


def read_standing(rules: Ruleset, spec: Spec) -> Standing:
    """§17.1, §17.3 Without the house rule, the settings are checked and change nothing."""
    rule, named = rules.tables[RULE], spec.settings
    limits = {
        RANK: (1, len(rule.ranks)),
        LEVEL: (1, len(rule.levels) + 1),
        WON: (0, len(rule.ranks)),
    }
    for name, (least, most) in limits.items():
        if not least <= named.get(name, least) <= most:
            raise BadSetup(f"'{name}' is from {least} to {most}, not {named[name]}.")
    level, experience = named.get(LEVEL), named.get(EXPERIENCE)
    if experience is not None:
        if level:
            raise BadSetup(f"'{EXPERIENCE}' settles the level. Leave out '{LEVEL}'.")
        if experience < 0:
            raise BadSetup(f"'{EXPERIENCE}' is 0 or more, not {experience}.")
        level = level_of(rules.tables, experience)
    standing = Standing(named.get(RANK, 1), level, experience, named.get(WON, 0))
    return standing if rules.ranks else Standing()


def daily_setup(tables: Tables, day: date, seats: Sequence[Seat]) -> Setup:
    """§17.4 Every seat has the day's warrior, with every boon open and nothing from the guild."""
    seed, warriors = int(f"{day:%Y%m%d}"), list(tables[schema.WARRIORS])
    spec = Spec((warriors[seed % len(warriors)],))
    house_rules = frozenset([*dict(tables[schema.HOUSE_RULES]), *schema.SPECTACLE])
    seated = tuple(replace(seat, spec=spec) for seat in seats)
    return Setup("trince", seated, seed, house_rules=house_rules)


def day_of(tables: Tables, setup: Setup) -> date | None:
    """§17.4 The day whose games these are, if they are any day's."""
    try:
        day = date.fromisoformat(str(setup.seed))
    except ValueError:
        return None
    daily = daily_setup(tables, day, setup.seats)
    same = (daily.seats, daily.house_rules) == (setup.seats, setup.house_rules)
    return day if same and not setup.scenario else None
