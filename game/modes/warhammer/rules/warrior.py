"""A fighter at one moment, as a plain value: when they strike, how often, and their parries."""

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from game.engine.events import Modifier
from game.engine.values import quick_to_replace
from game.modes.common.spectacle.reprieve.table import REPRIEVE
from game.modes.common.steps.components import ActiveEffect
from game.modes.common.steps.rows import Prevented
from game.modes.warhammer import words
from game.modes.warhammer.blows import Landing
from game.modes.warhammer.components import Duration
from game.modes.warhammer.kit import Kit, Profile, held_in
from game.modes.warhammer.modifiers import Condition
from game.modes.warhammer.rows import Injury
from game.modes.warhammer.ruleset import WarhammerTables
from game.modes.warhammer.spectacle.tables import Aim, LimbId
from game.modes.warhammer.traits import Traits, gather, wares_with_steps, weapons_among


class Tier(IntEnum):
    ALWAYS_FIRST = 0
    FIRST = 1
    THE_REST = 2
    LAST = 3


@quick_to_replace
class Warrior(NamedTuple):
    tables: WarhammerTables
    kit: Kit  # with the profile as injuries have left it
    stance: str | None = None
    conditions: frozenset[Condition] = frozenset()
    stunned: Duration = Duration.NONE
    down: Duration = Duration.NONE
    parried: int = 0
    rerolls: int = 0
    net: str | None = None  # the gear that holds them
    landed: int = 0  # hits toward a flurry
    out: bool = False
    effects: tuple[ActiveEffect, ...] = ()  # `until` counts from this round
    full_w: int = 0  # what `heal` can bring W back to; 0 where no step could ask
    spent: bool = False  # has given up this round's attacks
    to_hit: tuple[Modifier, ...] = ()  # for where they stand; added to rolls to wound as well
    aim: str | None = None
    beast: bool = False
    cheer: int = 0  # added to rolls to hit and to wound
    reprieves: int = 0
    off_balance: bool = False  # after a shove that failed

    @property
    def profile(self) -> Profile:
        """§8.3 With the numbers of their effects."""
        if not self.effects:
            return self.kit.profile
        return with_effects(self.tables, self.kit.profile, self.effects)

    @property
    def has_steps(self) -> bool:
        tables = self.tables
        return bool(self.effects or (tables.with_steps and wares_with_steps(tables, self.kit)))

    def cannot(self, what: Prevented) -> bool:
        """§8.3"""
        return bool(self.effects) and any(
            prevented in (what, "turn")
            for active in self.effects
            for prevented in self.tables.effects[active.effect].prevents
        )

    def traits(self, weapon: str | None = None) -> Traits:
        kit = self.kit
        return gather(
            self.tables,
            kit.gear,
            kit.skills,
            self.stance,
            self.conditions,
            weapon,
            self.net,
            self.effects,
            kit.disabled,
        )

    def given(self, *conditions: Condition) -> "Warrior":
        return self._replace(conditions=self.conditions.union(conditions))

    def ignores(self, injury: str) -> str:
        """§4.2 The name of what stops this injury, if anything does."""
        return self.traits().ignored().get(injury, "")

    def injured(self, injury: Injury) -> "Warrior":
        """§4.2, §4.3 What an injury costs. With no W left, the fighter is out.

        §7.6, spectacle §4.3 A reprieve is used up to keep them in.
        """
        profile = _lowered(self.kit.profile, injury.wounds, *injury.lowers.items())
        out = injury.leaves == "incapacitated" or not profile.w
        if reprieved := out and self.reprieves > 0:
            left = self.tables.source[REPRIEVE].warhammer.wounds
            profile = profile._replace(w=min(self.kit.profile.w, left))
        return (self.with_stun() if injury.leaves == "stunned" else self)._replace(
            kit=self.kit._replace(profile=profile),
            down=Duration.FRESH if injury.leaves == "knocked_down" else self.down,
            out=out and not reprieved,
            reprieves=self.reprieves - reprieved,
        )

    def after(self, landing: Landing) -> "Warrior":
        """§4.2, §11.3 As a blow's injury leaves them, with no step followed."""
        if not landing.injury or self.ignores(landing.injury):
            return self
        injury = self.tables.injuries[landing.injury]
        left = self.injured(injury)
        if landing.disables and injury.harms and not left.out:
            return left.with_disabled(landing.disables)
        return left

    def aim_at(self, victim: "Warrior") -> Aim | None:
        """§11.2 None is a plain blow, as one is that is aimed at a limb which is not to be had."""
        aims = self.tables.aims
        if not self.aim or self.aim == next(iter(aims)):
            return None
        limb = aims[self.aim].disables
        return None if limb and (victim.beast or limb in victim.kit.disabled) else aims[self.aim]

    def with_disabled(self, limb: LimbId) -> "Warrior":
        """§11.3, §11.4 An arm lets go of what it holds, and a leg halves M, rounding up."""
        gear, profile = list(self.kit.gear), self.kit.profile
        if ware := held_in(self.tables, self.kit, limb):
            gear.remove(ware)
        if limb == "leg":
            profile = profile._replace(m=(profile.m + 1) // 2)
        disabled = tuple(sorted({*self.kit.disabled, limb}))
        return self._replace(
            kit=self.kit._replace(profile=profile, gear=tuple(gear), disabled=disabled)
        )

    def with_stun(self) -> "Warrior":
        """§4.5 A second stun adds no time."""
        return self._replace(stunned=self.stunned or Duration.FRESH)

    def next_round(self) -> "Warrior":
        """§3.10, §4.4, §4.5 As the next round finds them, out of any net."""
        return Warrior(
            self.tables,
            self.kit,
            conditions=self.conditions & {Condition.TIRED},
            stunned=self.stunned.later(),
            down=self.down.later(),
            rerolls=self.rerolls,
            effects=self.effects,
            full_w=self.full_w,
            beast=self.beast,
            reprieves=self.reprieves,
        )

    @property
    def weapons(self) -> tuple[str, ...]:
        return weapons_among(self.tables, self.kit.gear)

    def strength(self, weapon: str) -> int:
        return max(1, self.profile.s + self.traits(weapon).total("strength"))

    @property
    def tier(self) -> Tier:
        """§2.8, §2.9, §4.4"""
        if self.down:
            return Tier.LAST
        timing = self.traits().timing()
        if "always_first" in timing:
            return Tier.THE_REST if "last" in timing else Tier.ALWAYS_FIRST
        if "last" in timing:
            return Tier.LAST
        first = "first" in timing or Condition.CHARGING in self.conditions
        return Tier.FIRST if first else Tier.THE_REST

    @property
    def striking_rank(self) -> tuple[Tier, int]:
        """§2.3 The lower strikes sooner. Between equals, the roll for initiative decides."""
        return self.tier, -self.profile.i

    @property
    def can_strike(self) -> bool:
        """§4.4, §4.5"""
        return not self.stunned and self.down is not Duration.FRESH

    @property
    def parries(self) -> int:
        """§3.10, §10.8 Those left in this round."""
        traits = self.traits()
        if self.stunned or self.off_balance or traits.cause("no_parry"):
            return 0
        return max(0, traits.total("parries") - self.parried)

    @property
    def ripostes(self) -> bool:
        """schools §6.1 Whether a parry would earn a free attack."""
        return bool(self.traits().cause("ripostes")) and self.may_attack

    @property
    def may_attack(self) -> bool:
        """§4.4, §7.2, §8.3"""
        barred = self.spent or self.traits().cause("no_attacks") or self.cannot("attacks")
        return self.can_strike and not barred

    def attacks(self, foes: Iterable["Warrior"] = ()) -> tuple[int, ...]:
        """§1.3, §1.7 For each attack, the index in `weapons` of what makes it."""
        if not self.may_attack:
            return ()
        netted = min([foe.foe_attacks for foe in foes], default=0)
        changes = self.traits().parts("attacks")
        return _hands(self.tables, self.profile.a, changes, len(self.weapons), netted)

    def rerolls_misses(self, weapon: str) -> str:
        """§11.13 The name of what gives this weapon's misses a free re-roll, if anything does."""
        cause, openings = self.traits(weapon).cause("reroll_misses"), self.tables.openings
        if cause or not (openings and openings.lone_attack_rerolls):
            return cause
        return words.LONE_ATTACK if len(self._replace(stance=None).attacks()) == 1 else ""

    @property
    def reach(self) -> float:
        """§8.6 That of the longest weapon in hand."""
        return max([self.tables.gear[weapon].reach for weapon in self.weapons])

    def attacks_at_reach(self) -> tuple[int, ...]:
        """§8.6 Out of contact, only the longest weapon strikes."""
        reaches = [self.tables.gear[weapon].reach for weapon in self.weapons]
        return tuple([hand for hand in self.attacks() if reaches[hand] == max(reaches)])

    @property
    def foe_attacks(self) -> int:
        """§1.7 What is added to the attacks of an enemy in contact. Nets do not stack."""
        worst = self.traits().lowest("foe_attacks")
        return worst.amount if worst else 0


@lru_cache(maxsize=1024)
def _hands(
    tables: WarhammerTables, attacks: int, changes: tuple[Modifier, ...], weapons: int, netted: int
) -> tuple[int, ...]:
    """§1.3, §1.7"""
    hands = [0] * (attacks + sum([change for change, _ in changes if change > 0]))
    hands += [1] * (tables.attack.second_weapon_attacks if weapons > 1 else 0)
    count = max(len(hands) + netted, min(len(hands), tables.attack.fewest_attacks))
    return tuple(hands[: max(0, count + sum([change for change, _ in changes if change < 0]))])


@lru_cache(maxsize=4096)
def _lowered(profile: Profile, wounds: int, *stats: tuple[str, int]) -> Profile:
    profile = profile._replace(w=max(0, profile.w - wounds))
    for stat, amount in stats:
        profile = profile.changed(stat, -amount)
    return profile


@lru_cache(maxsize=1024)
def with_effects(
    tables: WarhammerTables, profile: Profile, effects: tuple[ActiveEffect, ...]
) -> Profile:
    """§8.3 They add up, and no stat goes below 1."""
    changes: Counter[str] = Counter()
    for active in effects:
        changes.update(tables.effects[active.effect].stats)
    for stat, amount in changes.items():
        profile = profile.changed(stat, amount)
    return profile


def shifted(effects: tuple[ActiveEffect, ...], rounds: int) -> tuple[ActiveEffect, ...]:
    """§8.3 With their ends so many rounds later."""
    return tuple(
        active if active.until is None else active._replace(until=active.until + rounds)
        for active in effects
    )


def is_tired(tables: WarhammerTables, round_number: int) -> bool:
    """schools §6.1 Late in a bout everyone is tired, which only some modifiers heed."""
    return round_number > tables.bout.tired_after
