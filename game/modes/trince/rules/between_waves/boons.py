"""`boons`: the offer after each wave, and the warrior's pick."""

from game.engine.questions import Choice, Option, Pick, Rule
from game.engine.values import replace
from game.modes.trince.arena import arena_of, run_of, warrior_of
from game.modes.trince.components import Profile
from game.modes.trince.rules.run import draws, spending
from game.modes.trince.rules.run.crowd import is_victor
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.boons import words
from game.modes.trince.spectacle.boons.components import Boons, Draw
from game.modes.trince.spectacle.boons.events import BoonsOffered, BoonTaken
from game.modes.trince.spectacle.boons.table import AS_EFFECT
from game.modes.trince.spectacle.gates.components import GatesDue
from game.modes.trince.spectacle.ranks.components import Standing

BOON = "boon"
REDRAW = "redraw"

_LOTS = 1_000_000


def owe(world: TrinceWorld, kind: Draw) -> None:
    """§15.4 An extra pick."""
    if boons := world[Boons].get(arena_of(world)):
        world.put(arena_of(world), replace(boons, owed=(*boons.owed, kind)))


def is_due(world: TrinceWorld) -> bool:
    """§16.1 A victor is offered nothing until they go on."""
    arena, run = arena_of(world), run_of(world)
    boons = world[Boons].get(arena)
    if boons is None or not (boons.owed or boons.rewarded < run.cleared):
        return False
    return run.released != len(world.rules.releases) or arena in world[GatesDue]


def open_to(world: TrinceWorld) -> list[str]:
    """§16.2, §17.3 The boons that the warrior could be offered."""
    arena, warrior_id = arena_of(world), world[Profile][warrior_of(world)].id
    held, level = world[Boons][arena].held, world[Standing][arena].level
    return [
        boon_id
        for boon_id, boon in world.rules.boon_list.items()
        if boon.weight
        and boon_id not in held
        and boon.suits(world.rules.setup.house_rules)
        and boon.warrior in (None, warrior_id)
        and (level is None or boon.level <= level)
        and (not boon.after or any(other in held for other in boon.after))
    ]


def goes_with(world: TrinceWorld, boon_id: str, held: tuple[str, ...]) -> list[str]:
    """§16.2 Those of the boons held that share a family with it."""
    rows = world.rules.boon_list
    families = set(rows[boon_id].families)
    return [other for other in held if other != boon_id and families & set(rows[other].families)]


def draw(world: TrinceWorld) -> None:
    """§16.1, §16.2 An offer for the next pick that is owed. With no boon left, the pick lapses."""
    arena, run = arena_of(world), run_of(world)
    boons = world[Boons][arena]
    if boons.rewarded < run.cleared:
        boons = replace(boons, rewarded=run.cleared, owed=("common", *boons.owed), draws=0)
        world.put(arena, boons)
    if offered := _next_offer(world):
        world.put(arena, replace(boons, offered=offered, draws=boons.draws + 1))
        names = tuple(world.rules.boon_list[boon].name for boon in offered)
        world.emit(BoonsOffered(run.warrior, names))
    else:
        world.put(arena, replace(boons, owed=boons.owed[1:]))


def pick(world: TrinceWorld) -> Rule[None]:
    """§16.1, §16.4 The warrior takes one of the offer, or pays to draw again."""
    arena, run, rule = arena_of(world), run_of(world), world.rules.boons
    assert rule
    boons, rows = world[Boons][arena], world.rules.boon_list
    among = {Option(f"{BOON}:{boon}", BOON, rows[boon].name): boon for boon in boons.offered}
    refusal = spending.why_too_dear(world, rule.redraw) if _candidates(world) else words.NO_OTHERS
    label = words.REDRAW.format(spending.price(rule.redraw))
    redraw = Option(REDRAW, REDRAW, label, refusal=refusal)
    options, barred = (tuple(among), (redraw,)) if refusal else ((*among, redraw), ())
    prompt = words.RARE_PROMPT if rows[boons.offered[0]].rare else words.PROMPT
    answer = Pick(options[0].id)
    if len(options) > 1:
        answer = yield Choice(run.seat, run.warrior, BOON, prompt, options, barred)
    taken = next((boon for option, boon in among.items() if option.id == answer.id), None)
    if not is_victor(world, arena):
        seen = [(boon, boon == taken) for boon in boons.offered]
        boons = replace(boons, history=(*boons.history, *seen))
    if taken:
        world.put(arena, replace(boons, offered=(), owed=boons.owed[1:]))
        give(world, taken)
    else:
        world.put(arena, boons)
        spending.spend(world, rule.redraw, words.TO_REDRAW)
        draw(world)


def give(world: TrinceWorld, boon_id: str) -> None:
    """§16.1 It is a trait of the warrior's from now on."""
    arena, warrior = arena_of(world), warrior_of(world)
    boons, profile, row = (
        world[Boons][arena],
        world[Profile][warrior],
        world.rules.boon_list[boon_id],
    )
    world.put(arena, replace(boons, held=(*boons.held, boon_id)))
    world.put(warrior, replace(profile, traits=(*profile.traits, AS_EFFECT + boon_id)))
    world.emit(BoonTaken(warrior, boon_id, row.name, row.art))


def _candidates(world: TrinceWorld) -> list[str]:
    """Not those on offer now. Common boons stand in once the rare ones have run out."""
    boons, rows = world[Boons][arena_of(world)], world.rules.boon_list
    fresh = [boon for boon in open_to(world) if boon not in boons.offered]
    rare = [boon for boon in fresh if rows[boon].rare and boons.owed[0] == "rare"]
    return rare or [boon for boon in fresh if not rows[boon].rare]


def _next_offer(world: TrinceWorld) -> tuple[str, ...]:
    """Each boon draws a lot of its own, so that those a warrior cannot have shift no others."""
    boons, rows, rule = world[Boons][arena_of(world)], world.rules.boon_list, world.rules.boons
    assert rule

    def lot(boon: str) -> int:
        rng = draws.stream(world, "boon", boons.rewarded, boons.draws, boon)
        return rng.below(_LOTS) // rows[boon].weight

    drawn = sorted(_candidates(world), key=lot)
    combining = [boon for boon in drawn if goes_with(world, boon, boons.held)][:1]
    return tuple(dict.fromkeys([*combining, *drawn]))[: rule.offered]
