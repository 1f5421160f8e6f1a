"""Judges the ladder by the chance of winning the next fight, and by gold."""

from functools import lru_cache

from game.bots.common.judge import Judge
from game.bots.ladder.veteran import kit_of, shortlist
from game.bots.ott.outlasting import strength_of
from game.careers.ladder.components import Agenda, Player, character_of
from game.careers.ladder.rules.betting import STAKE, settle_bets
from game.careers.ladder.rules.shop import SHOP, price_of
from game.careers.ladder.ruleset import LadderWorld, Ruleset
from game.engine.match import View
from game.engine.numbers import total
from game.engine.questions import Pick
from game.engine.rules import Result, Round
from game.engine.world import FIGHT

_PER_GOLD = 0.0006  # of a win in the next fight
_PER_NEEDED = 0.004  # more, for gold that a death would leave it in need of
_STAKES_TRIED = 6


class LadderJudge(Judge):
    measure = "prospects in the next fight, counting gold"
    margin = 0.001
    spread = 0.05
    lines = 36
    sees_midway = True

    def candidates(self, view: View[Ruleset], usual: Pick) -> list[Pick]:
        picks = super().candidates(view, usual)
        if view.choice.kind == SHOP:
            wanted = {option.id for option in shortlist(view.world.rules, view.choice.options)}
            return [pick for pick in picks if pick.id in wanted]
        if view.choice.kind == STAKE:
            return picks[:: max(1, len(picks) // _STAKES_TRIED)]
        return picks

    def stops(self, view: View[Ruleset], world: LadderWorld, likelihood: float) -> bool:
        return not world.fact(Agenda).tasks

    def chance(self, world: LadderWorld, seat: int) -> float:
        if FIGHT in world[Result]:
            return super().chance(world, seat)
        strengths = {}
        for player, purse in world[Player].items():
            kit = kit_of(world.rules.ott, character_of(world, player))
            strengths[purse.seat] = strength_of(world.rules.ott, kit)
        return strengths[seat] / total(strengths.values())

    def worth(self, world: LadderWorld, seat: int) -> float:
        me = next(player for player, purse in world[Player].items() if purse.seat == seat)
        worth = self.chance(world, seat)
        for other in world[Player].values():
            settled = world.copy()
            settle_bets(settled, [other.character])
            gold = settled[Player][me].gold
            rearming = 0 if other.seat == seat else _for_rearming(world, gold)
            worth += self.chance(world, other.seat) * (_PER_GOLD * gold + _PER_NEEDED * rearming)
        return worth


def _for_rearming(world: LadderWorld, gold: int) -> int:
    """What would go on new gear after a death. It is why a bet on a rival can be wise."""
    rules = world.rules
    if not rules.bookmaker or world.fact(Round).number == rules.dials["fights"]:
        return 0
    left = gold + rules.ladder.gold.dying - rules.ladder.gold.new_life
    return max(0, min(left, _price_of_protection(rules)))


@lru_cache(maxsize=8)
def _price_of_protection(rules: Ruleset) -> int:
    """Of the cheapest armour and the cheapest shield together."""
    prices: dict[bool, list[int]] = {}
    for item, gear in rules.ott.protection.items():
        prices.setdefault(gear.worn, []).append(price_of(rules, item))
    return sum(map(min, prices.values()))
