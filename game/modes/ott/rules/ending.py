"""How a fight ends: the last side standing, or the crowd's pick."""

from dataclasses import astuple
from functools import partial

from game.board.terrain import Terrain
from game.engine.body import Base, enemies, name_of, place, standing
from game.engine.events import Announced
from game.engine.gear import on_the_sand
from game.engine.questions import Rule
from game.engine.rolling import roll_off
from game.engine.rules import Result, Round, end_fight
from game.engine.world import FIGHT, Entity
from game.modes.common.contact import TOUCH, enemies_in_contact
from game.modes.common.sides import crown
from game.modes.ott.components import LastHarm, Tally
from game.modes.ott.fighters import armless, is_weapon, move_of, weapons_of
from game.modes.ott.rules.throwing import throwable, why_no_throw
from game.modes.ott.ruleset import OttWorld

_MERITS = ("the most kills", "the most limbs taken", "the most brawls fought")


def quiet_rounds(world: OttWorld) -> int:
    """Whole rounds before this one since a limb or a life was lost."""
    return max(0, world.fact(Round).number - 1 - world.fact(LastHarm).round)


def end_if_won(world: OttWorld) -> bool:
    alive = standing(world)
    if not alive:
        end_fight(world, Result((), "Nobody wins", "The last of them fell together."), ())
    elif not enemies(world, alive[0]):
        crown(world, alive[0], "The last one alive." if len(alive) == 1 else "The last side alive.")
    return FIGHT in world[Result]


def end_of_round(world: OttWorld) -> Rule[None]:
    fight, number = world.rules.fight, world.fact(Round).number
    if number - world.fact(LastHarm).round >= fight.quiet_rounds:
        yield from crowd_picks(world, f"{fight.quiet_rounds} rounds pass with no blood.")
    elif number >= fight.round_cap:
        yield from crowd_picks(world, f"The games close after {number} rounds.", capped=True)


def harm_is_possible(world: OttWorld) -> bool:
    return any(_could_harm(world, fighter) for fighter in standing(world))


def _could_harm(world: OttWorld, fighter: Entity) -> bool:
    """Errs toward yes: a fight that only looks alive still ends after its quiet rounds."""
    if armless(world, fighter):
        return False
    mobile = move_of(world, fighter) > 0
    if mobile and weapons_of(world, fighter):
        return True
    book, rivals = world.rules, enemies(world, fighter)
    reach = world[Base][fighter].radius + book.fight.item_reach + TOUCH
    to_hand = [
        item
        for item in on_the_sand(world)
        if is_weapon(world, item)
        and (mobile or place(world, item).distance(place(world, fighter)) <= reach)
    ]
    hazards = book.with_house_rule("wall_slam") or any(
        piece.kind not in ("pillar", "low_wall") for piece in world[Terrain].values()
    )
    if mobile or enemies_in_contact(world, fighter) or any(move_of(world, each) for each in rivals):
        return bool(hazards or to_hand or weapons_of(world, fighter))
    missile = throwable(world, fighter) or (to_hand and book.with_extra("throwing"))
    return bool(missile) and any(not why_no_throw(world, fighter, each) for each in rivals)


def crowd_picks(world: OttWorld, why: str, capped: bool = False) -> Rule[None]:
    world.emit(Announced(FIGHT, f"{why} The crowd will pick the champion."))
    favourites, merit = standing(world), "the luck of the die"
    for index, deed in enumerate(_MERITS):
        scores = {each: astuple(world[Tally][each])[index] for each in favourites}
        favourites = [each for each in favourites if scores[each] == max(scores.values())]
        if len(favourites) == 1:
            merit = deed
            break
    ranked = yield from roll_off(world, "The crowd’s pick", favourites, partial(name_of, world))
    crown(world, ranked[0], f"{why} The crowd goes by {merit}.", capped)
