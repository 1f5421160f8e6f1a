"""A fair player, who looks one action ahead: off the marks, and then at the likeliest foe."""

from collections.abc import Callable

from game.bots.trince.estimates import healing
from game.bots.trince.spectacle import prices, supplies
from game.bots.trince.spectacle.trying import after_option
from game.engine.body import place
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import ANYWHERE, END, Option, Pick
from game.engine.world import Entity
from game.modes.trince import grid
from game.modes.trince.arena import arena_of, floor, monsters, warrior_of
from game.modes.trince.components import Profile, Wounds
from game.modes.trince.forecast import action_of
from game.modes.trince.rules import turn
from game.modes.trince.rules.attack import Style
from game.modes.trince.rules.between_waves import boons, gates
from game.modes.trince.rules.ending import BUY
from game.modes.trince.rules.floor import marks
from game.modes.trince.rules.floor.walking import Walks
from game.modes.trince.rules.options import PULL, SHOVE, TURN, entry_of
from game.modes.trince.ruleset import Ruleset, TrinceWorld
from game.modes.trince.spectacle.boons.components import Boons
from game.modes.trince.spectacle.gates.components import GatesDue

_BIG_WAVE = 12  # wounds: a fight that is worth a scroll or a dose of poison
_WELL_STOCKED = 14  # wounds in the belt, beyond those lost


def veteran(view: View[Ruleset], rng: Rng) -> Pick:
    world, choice = view.world, view.choice
    if choice.kind == TURN and not monsters(world):
        return supplies.between_waves(view) or _step_out(view) or Pick(END)
    if choice.kind == TURN:
        return next(filter(None, (habit(view) for habit in _HABITS)), Pick(END))
    if choice.kind == turn.DEATH_BLOW:
        return Pick(max(choice.options, key=lambda one: _attack(world, one.target)).id)
    if choice.kind == gates.GATE:
        return _gate(world)
    if choice.kind == boons.BOON:
        return _boon(view)
    return Pick(next((one for one in choice.options if one.verb == BUY), choice.options[0]).id)


def _gate(world: TrinceWorld) -> Pick:
    """One step up from the safest while all goes well, or else the fewest wounds to take."""
    offers, rows = world[GatesDue][arena_of(world)].offers, world.rules.monsters
    is_bold = supplies.remedies_to_spare(world) >= _WELL_STOCKED
    best = min(
        offers,
        key=lambda gate: (
            abs(gate.risk - is_bold),
            sum([rows[monster].wounds for monster in gate.monsters]),
        ),
    )
    return Pick(gates.option_id(offers.index(best)))


def _boon(view: View[Ruleset]) -> Pick:
    """The warrior's own, or else the one that goes with most of those held."""
    world, held = view.world, view.world[Boons][arena_of(view.world)].held

    def appeal(option: Option) -> tuple[bool, int]:
        boon = entry_of(option)
        return bool(world.rules.boon_list[boon].warrior), len(boons.goes_with(world, boon, held))

    return Pick(max([one for one in view.choice.options if one.verb == boons.BOON], key=appeal).id)


def _attack(world: TrinceWorld, monster: Entity | None) -> float:
    """The share of its wounds that one attack should take."""
    assert monster
    left, spread = (
        world[Wounds][monster].left,
        prices.spread_of_attack(world, warrior_of(world), monster),
    )
    return prices.mean_of(tuple([(min(left, lost), chance) for lost, chance in spread])) / left


def _harm(world: TrinceWorld, option: Option) -> float:
    """The shares of their wounds that the monsters would lose at once."""
    before, after = world[Wounds], after_option(world, option)[Wounds]
    return prices.mean_of(
        tuple(
            [(before[who].left - after[who].left, 1 / before[who].left) for who in monsters(world)]
        )
    )


def _end_of(view: View[Ruleset], option: Option) -> grid.Square | None:
    """Where the option is done from. None if the way there is risky."""
    walks = view.choice.roaming
    if not (isinstance(walks, Walks) and (path := walks.route(Pick(option.id)))):
        return place(view.world, view.choice.who)
    return None if walks.ways[path[-1]].risk else path[-1]


def _heal(view: View[Ruleset]) -> Pick | None:
    verbs = ("use", "cast") if supplies.is_bloodied(view.world) else ("use",)
    return supplies.remedy(view, verbs) or supplies.call(view)


def _prepare(view: View[Ruleset]) -> Pick | None:
    world = view.world
    if sum([world[Wounds][who].left for who in monsters(world)]) < _BIG_WAVE:
        return None
    for option in view.choice.options:
        if option.verb == "use" and not option.target:
            action = action_of(world, option)
            if action.takes == "nothing" and not healing(world.rules.tables, action.steps):
                return Pick(option.id)
    return None


def _step_out(view: View[Ruleset]) -> Pick | None:
    """Off a mark, by the safest way, and next to a monster if it can."""
    world, walks = view.world, view.choice.roaming
    if not isinstance(walks, Walks) or walks.start not in (marked := marks.marked(world)):
        return None
    beside = floor(world).next_to(tuple([place(world, who) for who in monsters(world)]))
    clear = [way for at, way in walks.ways.items() if at not in marked and not way.is_dangerous]
    best = min(clear, key=lambda way: (way.risk, way.path[-1] not in beside, way), default=None)
    return Pick(ANYWHERE, best.path[-1]) if best else None


def _fight(view: View[Ruleset]) -> Pick | None:
    """Whatever should hurt most: an attack, a spell, a knife, a lever or a shove."""
    world, marked, here = view.world, marks.marked(view.world), place(view.world, view.choice.who)
    worths = {}
    for option in view.choice.options:
        if option.verb not in (Style.ATTACK, SHOVE, PULL, "cast", "use") or not option.target:
            continue
        end = _end_of(view, option)
        if option.verb == Style.ATTACK and end and (end == here or end not in marked):
            worths[option] = _attack(world, option.target)
        elif option.verb != Style.ATTACK and end == here:
            worths[option] = _harm(world, option)
    best = max(worths, key=worths.__getitem__, default=None)
    return Pick(best.id) if best and worths[best] > 0 else None


def _cast_on_itself(view: View[Ruleset]) -> Pick | None:
    spells = [one for one in view.choice.options if one.verb == "cast" and not one.target]
    return Pick(spells[0].id) if spells else None


def _move_on(view: View[Ruleset]) -> Pick | None:
    """To a gift, or toward a monster if none is in reach."""
    world, marked = view.world, marks.marked(view.world)
    here = place(world, view.choice.who)
    is_far = all(grid.apart(here, place(world, who)) > 1 for who in monsters(world))
    wanted = ("fetch", "approach") if is_far and turn.attacks_left(world) else ("fetch",)
    for verb in wanted:
        for option in view.choice.options:
            is_wanted = option.verb == verb and (verb == "fetch" or option.target in world[Profile])
            if is_wanted and (end := _end_of(view, option)) and end not in marked:
                return Pick(option.id)
    return None


_HABITS: tuple[Callable[[View[Ruleset]], Pick | None], ...] = (
    _heal,
    _prepare,
    _step_out,
    _fight,
    _cast_on_itself,
    _move_on,
)
