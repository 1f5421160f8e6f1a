"""The veteran's rules of thumb for Spectacle. It sees what is plain, and looks no further."""

from typing import Any

from game.board.geometry import bearing, turn_between
from game.bots.bot import Bot
from game.bots.common.spectacle.duel import Duel, gift_of
from game.bots.common.spectacle.ground import Ground
from game.bots.common.spectacle.stands import from_the_stands
from game.bots.common.spectacle.walks import end_of, is_safe, nearest_enemy, safer
from game.engine.body import Base, people
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.point import Point
from game.engine.questions import END, Option, Pick
from game.engine.values import replace
from game.engine.world import Entity, World
from game.modes.common.contact import foes
from game.modes.common.marks import danger
from game.modes.common.spectacle.favour.spending import CHEER, FAVOUR_VERBS, GIFT
from game.modes.common.spectacle.favour.tokens import cheer_of, tokens_of
from game.modes.common.spectacle.footwork.endings import Ending, foresee
from game.modes.common.spectacle.footwork.places import CIRCLE
from game.modes.common.spectacle.footwork.shoving import SHOVE, aim_of
from game.modes.common.turns import TURN

_NEW_VERBS = (CIRCLE, SHOVE, *FAVOUR_VERBS)
_ON_A_MARK, _ON_A_LATER_MARK, _HAZARD_BEHIND = 4, 2, 1  # ranks of what is wrong with a place
_PER_INCH = 0.1
_KEPT = 1  # tokens that are not spent on an ordinary blow


def playing_spectacle(bot: Bot, mode: type[Duel]) -> Bot:
    """The bot is shown its game as written, and its pick is then bettered."""

    def answer(view: View[Any], rng: Rng) -> Pick:
        world, choice = view.world, view.choice
        if not world.rules.setup.house_rules:
            return bot(view, rng)
        if choice.who not in world[Base] and world.rules.stands:
            return from_the_stands(view, mode)
        if choice.kind == GIFT:
            duel = mode(world, choice.who, nearest_enemy(view))
            gifts = {option.id: duel.rank_of_gift(gift_of(option)) for option in choice.options}
            return Pick(max(gifts, key=gifts.__getitem__))
        if choice.placing:
            return Pick(choice.options[0].id)
        if choice.kind != TURN:
            return bot(view, rng)
        return bettered(view, plain_pick(view, bot, rng), mode)

    return answer


def plain_pick(view: View[Any], bot: Bot, rng: Rng) -> Pick:
    """What the bot makes of a turn, were it offered nothing of Spectacle's."""
    choice = view.choice
    options = tuple([option for option in choice.options if option.verb not in _NEW_VERBS])
    return bot(replace(view, choice=replace(choice, options=options or choice.options)), rng)


def bettered(view: View[Any], usual: Pick, mode: type[Duel]) -> Pick:
    world, choice, me = view.world, view.choice, view.choice.who
    option = choice.option(usual)
    if choice.option(Pick(GIFT)) and _needs_a_weapon(view, option, mode):
        return Pick(GIFT)
    foe = foe_in_mind(view, option)
    if option is None or foe is None:
        return off_the_marks(view, usual)
    duel, stands = mode(world, me, foe), end_of(view, usual)
    places = options_at(view, foe, CIRCLE)
    if places and (better := _better_place(view, Ground(duel), stands, places)):
        return better
    shoves = options_at(view, foe, SHOVE)
    shove = next((shove for shove in shoves if _pays(view, duel, shove)), None)
    tokens = tokens_of(world, me) or 0
    worth_a_cheer = shove or (option.verb != END and tokens > _KEPT and duel.is_armed(world, me))
    if worth_a_cheer and choice.option(Pick(CHEER)) and not cheer_of(world, me):
        return Pick(CHEER)
    return Pick(shove.id) if shove else usual


def foe_in_mind(view: View[Any], option: Option | None) -> Entity | None:
    """Whom the option attacks, or stays locked with."""
    if option and option.verb == "attack":
        return option.target
    locked = foes(view.world, view.choice.who)
    return locked[0] if locked and option and option.verb == END else None


def options_at(view: View[Any], foe: Entity, verb: str) -> list[Option]:
    options = view.choice.options
    return [option for option in options if option.verb == verb and option.target == foe]


def off_the_marks(view: View[Any], usual: Pick) -> Pick:
    world = view.world
    soon = len(people(world))
    return safer(
        view, usual, lambda at: any(mark.turns <= soon for mark in danger(world, at)), _PER_INCH
    )


def plainly_hurts(world: World[Any], ending: Ending, due: int) -> bool:
    """Whether a slide ends in a hazard, or on a mark with no more turns left than are `due`."""
    on_a_mark = any(threat.turns <= due for threat in danger(world, ending.at))
    return ending.where == "hazard" or on_a_mark


def _needs_a_weapon(view: View[Any], option: Option | None, mode: type[Duel]) -> bool:
    fetches = option is not None and option.verb == "fetch"
    return not (fetches or mode.is_armed(view.world, view.choice.who))


def _better_place(
    view: View[Any], ground: Ground, stands: Point, places: list[Option]
) -> Pick | None:
    """The nearest that is off the marks, and has no hazard behind it."""
    duel = ground.duel
    due = duel.caught_up_to(duel.me)

    def faults(at: Point) -> int:
        marks = [threat.turns for threat in danger(duel.world, at)]
        backed = any(
            thing.hazard and thing.turns <= due and duel.me not in thing.spares
            for thing in ground.behind(at, ground.foe_at)
        )
        underfoot = 0 if not marks else _ON_A_MARK if marks[0] <= due else _ON_A_LATER_MARK
        return underfoot + (_HAZARD_BEHIND if backed else 0)

    if not (to_beat := faults(stands)):
        return None
    facing = bearing(ground.foe_at, stands)
    ranked = sorted(
        (faults(at), round(abs(turn_between(facing, bearing(ground.foe_at, at)))), option.id)
        for option in places
        if (at := option.point)
    )
    picks = (Pick(option_id) for wrong, _, option_id in ranked if wrong < to_beat)
    return next((pick for pick in picks if is_safe(view, pick)), None)


def _pays(view: View[Any], duel: Duel, shove: Option) -> bool:
    world, due = view.world, duel.caught_up_to(duel.foe, shoved=True)
    stands = end_of(view, Pick(shove.id))
    ending = foresee(world, duel.me, duel.foe, aim_of(shove), duel.slides.shove, stands)[0]
    return plainly_hurts(world, ending, due)
