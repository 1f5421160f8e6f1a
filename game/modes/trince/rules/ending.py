"""After the run: the guild's offer, the ranking and the record."""

from game.engine.body import name_of
from game.engine.events import Announced, counted
from game.engine.questions import END, Option, Rule, choose
from game.engine.rules import Result, end_fight
from game.engine.scene import Stat
from game.engine.world import Entity
from game.modes.trince.arena import arena_of, run_of
from game.modes.trince.components import Belongings, Run, Score
from game.modes.trince.events import Offered
from game.modes.trince.rolls import roll_among
from game.modes.trince.rules.crowd import fame, is_victor, percent, purse
from game.modes.trince.ruleset import TrinceWorld

OFFER = "offer"
BUY = "buy"


def gold_in_hand(world: TrinceWorld, arena: Entity) -> int:
    """What the warrior would take home: savings and purse, less anything bought."""
    own = world[Belongings][arena]
    spent = world.rules.guild[own.bought].price if own.bought else 0
    return own.savings + purse(world, arena) - spent


def make_offer(world: TrinceWorld) -> Rule[None]:
    book, arena, run = world.rules, arena_of(world), run_of(world)
    own = world[Belongings][arena]
    stock = {each: book.effects[ware.effect] for each, ware in book.guild.items()}
    unowned = [each for each in stock if each not in own.wares]
    if not unowned:
        return
    ware = yield from roll_among(world, "The guild’s offer", unowned, lambda each: stock[each].name)
    name, price, gold = stock[ware].name, book.guild[ware].price, gold_in_hand(world, arena)
    world.change(arena, Belongings, offered=ware)
    offer = f"The guild offers the {name.lower()} for {price} gold, and you have {gold}."
    world.emit(Offered(run.warrior, offer))
    among = {Option(END, END, "Keep the gold"): False}
    if price <= gold:
        among = {Option(f"{BUY}:{ware}", BUY, f"Buy for {price} gold"): True, **among}
    if (yield from choose(run.seat, run.warrior, OFFER, "Will you buy it?", among)):
        world.change(arena, Belongings, wares=(*own.wares, ware), bought=ware)
        words = f"{name_of(world, run.warrior)} buys the {name.lower()}."
        world.emit(Announced(run.warrior, words))


def declare_result(world: TrinceWorld) -> None:
    runs = world[Run]
    ranks = {arena: (purse(world, arena), fame(world, arena)) for arena in runs}
    best = [arena for arena in runs if ranks[arena] == max(ranks.values())]
    run, (gold, renown) = runs[best[0]], ranks[best[0]]
    name, cleared = name_of(world, run.warrior), counted(run.cleared, "release")
    reason = f"{cleared} cleared, for {gold} gold and {renown} fame."
    if len(runs) > 1:
        headline = f"{name} takes the richest purse" if len(best) == 1 else "The honours are shared"
    elif is_victor(world, best[0]):
        headline = f"{name} is victorious"
    else:
        headline, best = f"{name} {'falls' if run.ending == 'fell' else 'retires'}", []
    capped = any(each.ending == "capped" for each in runs.values())
    result = Result(tuple(runs[arena].seat for arena in best), headline, reason, capped)
    end_fight(world, result, tuple(runs[arena].warrior for arena in best))


def record(world: TrinceWorld, seat: int) -> tuple[Stat, ...]:
    arena, run = next(each for each in world[Run].items() if each[1].seat == seat)
    score, book, bought = world[Score][arena], world.rules, world[Belongings][arena].bought
    sums = f"{score.gold} gold from kills, at {percent(world, arena)}%."
    return (
        Stat("Releases", str(run.cleared), f"Cleared in {counted(run.turn, 'turn')}."),
        Stat("Kills", str(score.kills)),
        Stat("Purse", str(purse(world, arena)), sums),
        Stat("Fame", str(fame(world, arena)), f"{score.excited} excited, {score.bored} bored."),
        Stat("Bought", book.effects[book.guild[bought].effect].name if bought else "Nothing"),
    )
