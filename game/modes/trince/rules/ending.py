"""The end of a run: the limit on its turns, the guild's offer and the ranking."""

from game.engine.body import name_of
from game.engine.events import counted
from game.engine.questions import END, Option, Rule, choose
from game.engine.rules import Result, end_fight
from game.engine.values import replace
from game.engine.world import Entity
from game.modes.common.steps.rolls import roll_among
from game.modes.trince import progress, words
from game.modes.trince.arena import arena_of, run_of
from game.modes.trince.components import Belongings, Run
from game.modes.trince.events import Bought, Offered
from game.modes.trince.rules.run.crowd import fame, is_victor, purse
from game.modes.trince.ruleset import TrinceWorld

OFFER = "offer"
BUY = "buy"


def stop_at_turn_limit(world: TrinceWorld) -> None:
    """§1.12"""
    run = run_of(world)
    if not run.ending and run.turn >= world.rules.arena.round_cap:
        world.put(arena_of(world), replace(run, ending="capped"))


def gold_in_hand(world: TrinceWorld, arena: Entity) -> int:
    """§8.7 What the warrior would take home: savings and purse, less anything bought."""
    own = world[Belongings][arena]
    spent = world.rules.guild[own.bought].price if own.bought else 0
    return own.savings + purse(world, arena) - spent


def make_offer(world: TrinceWorld) -> Rule[None]:
    """§2.8, §8.6, §8.7, §17.4 The guild offers one item that the warrior lacks."""
    rules, arena, run = world.rules, arena_of(world), run_of(world)
    own = world[Belongings][arena]
    stock = {ware_id: rules.effects[ware.effect] for ware_id, ware in rules.guild.items()}
    unowned = [ware_id for ware_id in stock if ware_id not in own.wares]
    if not unowned or rules.setup.scenario or progress.day_of(rules.tables, rules.setup):
        return
    ware = yield from roll_among(
        world, words.GUILDS_OFFER, unowned, lambda ware_id: stock[ware_id].name
    )
    name, price, gold = stock[ware].name, rules.guild[ware].price, gold_in_hand(world, arena)
    world.put(arena, replace(own, offered=ware))
    offer = words.OFFERED.format(item=name.lower(), price=price, gold=gold)
    world.emit(Offered(run.warrior, offer))
    among = {Option(END, END, words.KEEP_GOLD): False}
    if price <= gold:
        among = {Option(f"{BUY}:{ware}", BUY, words.BUY.format(price)): True, **among}
    if (yield from choose(run.seat, run.warrior, OFFER, words.OFFER_PROMPT, among)):
        world.put(arena, replace(own, wares=(*own.wares, ware), offered=ware, bought=ware))
        world.emit(Bought(run.warrior, name))


def declare_result(world: TrinceWorld) -> None:
    """§2.6, §9.3 A lone warrior wins by a victory; one of several by purse, then fame."""
    runs = world[Run]
    ranks = {arena: (purse(world, arena), fame(world, arena)) for arena in runs}
    best = [arena for arena in runs if ranks[arena] == max(ranks.values())]
    run, (gold, renown) = runs[best[0]], ranks[best[0]]
    name, cleared = name_of(world, run.warrior), counted(run.cleared, "release")
    reason = words.ACHIEVED.format(releases=cleared, gold=gold, fame=renown)
    if len(runs) > 1:
        headline = words.RICHEST if len(best) == 1 else words.SHARED
    elif is_victor(world, best[0]):
        headline = words.VICTORIOUS
    else:
        headline, best = words.FALLS if run.ending == "fell" else words.RETIRES, []
    capped = any(other.ending == "capped" for other in runs.values())
    result = Result(
        tuple(runs[arena].seat for arena in best), headline.format(name), reason, capped
    )
    end_fight(world, result, tuple(runs[arena].warrior for arena in best))
