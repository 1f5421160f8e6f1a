"""A gladiator on paper: a profile, gear and skills, and what two hands can hold."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from game.content.faults import listed
from game.engine.body import ARMS
from game.engine.setup import BadSetup, Spec
from game.engine.values import quick_to_replace
from game.modes.mode import require
from game.modes.warhammer.rows import HIGHEST_STAT
from game.modes.warhammer.ruleset import WarhammerTables
from game.modes.warhammer.spectacle.tables import LimbId

REROLLS = "rerolls"
HANDS: tuple[LimbId, ...] = ("weapon_arm", "shield_arm")  # the right, and the left
_WIDEST_LD = 9999  # a career's wins and losses move it without limit
_BOUNDS = {REROLLS: (0, HIGHEST_STAT), "ld": (-_WIDEST_LD, _WIDEST_LD)}


@quick_to_replace
class Profile(NamedTuple):
    m: int
    ws: int
    bs: int
    s: int
    t: int
    w: int
    i: int
    a: int
    ld: int

    def rating(self, stat: str) -> int:
        return self[self._fields.index(stat)]

    def changes_from(self, start: "Profile") -> dict[str, int]:
        ratings = zip(self._fields, self, start, strict=True)
        return {stat: rating - was for stat, rating, was in ratings if rating != was}

    def changed(self, stat: str, by: int) -> "Profile":
        return self._replace(**{stat: min(HIGHEST_STAT, max(1, self.rating(stat) + by))})


@quick_to_replace
class Kit(NamedTuple):
    profile: Profile
    gear: tuple[str, ...] = ()  # weapons first, in the order that they strike
    skills: tuple[str, ...] = ()
    rerolls: int = 0  # for the whole bout
    disabled: tuple[LimbId, ...] = ()  # only ever in the course of a bout

    @property
    def ids(self) -> tuple[str, ...]:
        return self.gear + self.skills

    @property
    def sound_hands(self) -> int:
        return len(HANDS) - sum(limb in HANDS for limb in self.disabled)


@lru_cache(maxsize=8)
def starting_profile(tables: WarhammerTables) -> Profile:
    return Profile(**dict(tables.building.profile))


def make_kit(tables: WarhammerTables, profile: Profile, ids: tuple[str, ...]) -> Kit:
    gear = [ware for ware in ids if ware in tables.gear and ware in tables.takeable]
    gear.sort(
        key=lambda item: (tables.gear[item].kind != "weapon", not tables.gear[item].hands_taken)
    )
    return Kit(profile, tuple(gear), tuple(ware for ware in ids if ware in tables.skills))


def hands_full(tables: WarhammerTables, gear: tuple[str, ...]) -> int:
    return sum([tables.gear[item].hands_taken for item in gear])


def in_hands(tables: WarhammerTables, kit: Kit) -> list[str | None]:
    """What is in the right hand, and in the left. A weapon takes the right, if that is sound."""
    gear = [ware for ware in kit.gear if tables.gear[ware].hands_taken]
    held: list[str | None] = [*sorted(gear, key=lambda ware: tables.gear[ware].kind != "weapon")]
    # With no weapon, the right hand is left free to punch.
    punches = len(gear) == 1 and tables.gear[gear[0]].kind != "weapon"
    if "weapon_arm" in kit.disabled or (punches and "shield_arm" not in kit.disabled):
        held.insert(0, None)
    return [*held, None, None][: len(ARMS)]


def held_in(tables: WarhammerTables, kit: Kit, limb: LimbId) -> str | None:
    """§11.3 What takes both hands is in either."""
    if limb not in HANDS:
        return None
    hands = in_hands(tables, kit)
    both = (ware for ware in hands if ware and tables.gear[ware].takes_both_hands)
    return next(both, hands[HANDS.index(limb)])


def misfits(tables: WarhammerTables, kit: Kit) -> list[str]:
    """§1.6 Why nobody could carry this, whatever they paid."""
    reasons = []
    held = [tables.gear[ware] for ware in kit.gear if tables.gear[ware].hands_taken]
    if (hands := hands_full(tables, kit.gear)) > len(ARMS):
        names = listed([gear.name.lower() for gear in held])
        reasons.append(f"The {names} need {hands} hands, and a gladiator has {len(ARMS)}.")
    shields = [gear.name.lower() for gear in held if gear.kind == "shield"]
    if len(shields) > 1:
        reasons.append(f"A gladiator carries one shield, not the {listed(shields)}.")
    for ware, count in Counter(kit.ids).items():
        if count > 1 and not (ware in tables.gear and tables.gear[ware].hands_taken):
            reasons.append(f"{tables.takeable[ware].name} can be taken only once.")
    return reasons


def kit_from(tables: WarhammerTables, spec: Spec) -> Kit:
    """Raises BadSetup for what the tables do not know. The kit may still be a misfit."""
    for ware in spec.ids:
        require(ware, [*tables.gear, *tables.skills], "gear or skill of a Warhammer-stat gladiator")
    for stat, number in spec.settings.items():
        require(stat, (*Profile._fields, REROLLS), "stat of a Warhammer-stat gladiator")
        least, most = _BOUNDS.get(stat, (1, HIGHEST_STAT))
        if not least <= number <= most:
            raise BadSetup(f"'{stat}' runs from {least} to {most}, not {number}.")
    stats = {stat: number for stat, number in spec.settings.items() if stat != REROLLS}
    kit = make_kit(tables, starting_profile(tables)._replace(**stats), spec.ids)
    return kit._replace(rerolls=spec.settings.get(REROLLS, 0))


def read_spec(tables: WarhammerTables, spec: Spec) -> Kit:
    """Raises BadSetup for a fighter who could not be. Points are not counted."""
    kit = kit_from(tables, spec)
    if reasons := misfits(tables, kit):
        raise BadSetup(" ".join(reasons))
    return kit


def spec_of(tables: WarhammerTables, kit: Kit) -> Spec:
    ratings = zip(Profile._fields, kit.profile, starting_profile(tables), strict=True)
    settings = {stat: rating for stat, rating, start in ratings if rating != start}
    return Spec(kit.ids, settings | ({REROLLS: kit.rerolls} if kit.rerolls else {}))
