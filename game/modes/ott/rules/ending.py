"""How a fight ends: the last side standing, or the crowd's pick."""

from dataclasses import astuple
from functools import partial

from game.board.terrain import Terrain
from game.engine.body import Base, Limb, enemies, name_of, people, place
from game.engine.gear import Held, Item, Worn, on_the_sand
from game.engine.questions import Rule
from game.engine.rolling import roll_off
from game.engine.rules import Result, Round, end_fight
from game.engine.world import FIGHT, Entity, reads
from game.modes.common.beasts.state import Wild, is_beast
from game.modes.common.contact import TOUCH, enemies_in_contact
from game.modes.common.scenario_goals import end_by_goal, goal_is_decided
from game.modes.common.sides import crown, one_side_is_left
from game.modes.common.spectacle.perils.marking import with_perils
from game.modes.common.spectacle.stands.state import voices
from game.modes.common.steps.components import Effects, gained
from game.modes.common.terrain import kind_of
from game.modes.ott import words
from game.modes.ott.components import Built, LastHarm, Tally
from game.modes.ott.events import CrowdWillPick
from game.modes.ott.fighters import armless, is_weapon, weapons_of
from game.modes.ott.rules.moments import rows_of
from game.modes.ott.rules.movement import move_of
from game.modes.ott.rules.reach import strikes_from_afar
from game.modes.ott.rules.throwing import throwable, why_no_throw
from game.modes.ott.ruleset import OttWorld


def end_if_won(world: OttWorld) -> None:
    """§9.1 The last one alive is champion, or §1.8 the last side, §11.5 whatever beasts remain."""
    if not (one_side_is_left(world) or goal_is_decided(world)) or end_by_goal(world):
        return
    if alive := people(world):
        crown(world, alive[0], words.LAST_ALIVE if len(alive) == 1 else words.LAST_SIDE_ALIVE)
    else:
        end_fight(world, Result((), words.NOBODY_WINS, words.ALL_FELL), ())


def end_if_stalled(world: OttWorld, round_is_over: bool) -> Rule[None]:
    """§9.2 When no harm is possible or none has been done for long, or §9.3 at the round cap."""
    if goal_is_decided(world, round_is_over) and end_by_goal(world):
        return
    fight, number = world.rules.fight, world.fact(Round).number
    if not any(map(partial(_could_harm, world), world[Base])):
        yield from _crowd_picks(world, words.ALL_HARMLESS)
    elif round_is_over and number - world.fact(LastHarm).round >= fight.quiet_rounds:
        yield from _crowd_picks(world, words.NO_BLOOD.format(fight.quiet_rounds))
    elif round_is_over and number >= fight.round_cap:
        yield from _crowd_picks(world, words.GAMES_CLOSE.format(number), capped=True)


def _could_harm(world: OttWorld, fighter: Entity) -> bool:
    """§9.2 Errs toward yes: a fight that only looks alive still ends after its quiet rounds."""
    if _could_harm_anywhere(world, fighter):
        return True
    if armless(world, fighter):
        return False
    mobile = move_of(world, fighter) > 0
    armed = bool(weapons_of(world, fighter) or world.rules.favour or voices(world))
    if mobile and armed:
        return True
    rules, rivals = world.rules, enemies(world, fighter)
    reach = world[Base][fighter].radius + rules.fight.item_reach + TOUCH
    to_hand = [
        item
        for item in on_the_sand(world)
        if is_weapon(world, item)
        and (mobile or place(world, item).distance(place(world, fighter)) <= reach)
    ]
    hazards = rules.with_house_rule("wall_slam") or any(
        kind_of(world, piece).harms for piece in world[Terrain]
    )
    if mobile or enemies_in_contact(world, fighter) or any(map(partial(move_of, world), rivals)):
        return bool(hazards or to_hand or armed)
    if any(strikes_from_afar(world, fighter, rival) for rival in rivals):
        return True
    missiles = [*throwable(world, fighter), *(to_hand if rules.with_extra("throwing") else ())]
    return any(
        not why_no_throw(world, fighter, missile, rival) for missile in missiles for rival in rivals
    )


@reads(Held, Worn, Limb, Item, Built, Wild, Effects)
def _could_harm_anywhere(world: OttWorld, fighter: Entity) -> bool:
    if is_beast(world, fighter) or with_perils(world) or world.rules.events:
        return True
    return bool(gained(world, fighter)) or any(row.when for row in rows_of(world, fighter))


def _crowd_picks(world: OttWorld, why: str, capped: bool = False) -> Rule[None]:
    """§9.2 By most kills, then most limbs taken, then most brawls fought, then a die."""
    if end_by_goal(world):
        return
    world.emit(CrowdWillPick(FIGHT, why))
    favourites, merit = people(world), words.LUCK
    for index, deed in enumerate(words.MERITS):
        scores = {fighter: astuple(world[Tally][fighter])[index] for fighter in favourites}
        favourites = [fighter for fighter in favourites if scores[fighter] == max(scores.values())]
        if len(favourites) == 1:
            merit = deed
            break
    ranked = yield from roll_off(world, words.CROWDS_PICK, favourites, partial(name_of, world))
    crown(world, ranked[0], words.CROWD_GOES_BY.format(why, merit), capped)
