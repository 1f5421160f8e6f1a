"""One action of a fighter's turn."""

from game.engine.body import LEGS, Base, limbs, name_of
from game.engine.questions import END, Option, Pick, Rule
from game.engine.world import FIGHT, Entity
from game.modes.common import levers
from game.modes.common.contact import enemies_in_contact, foes, lock
from game.modes.common.moving import LEAST_MOVE, walk
from game.modes.ott.components import Tally, Turn
from game.modes.ott.fighters import move_of
from game.modes.ott.rules.attack import brawl, can_brawl
from game.modes.ott.rules.gear import take_up
from game.modes.ott.rules.injuries import ask
from game.modes.ott.rules.options import turn_choice
from game.modes.ott.rules.shoves import endure
from game.modes.ott.rules.throwing import throw
from game.modes.ott.ruleset import OttWorld


def act(world: OttWorld) -> Rule[None]:
    turn = world.fact(Turn)
    fighter = turn.fighter
    choice = world.at_outset(turn_choice)
    pick: Pick = yield choice
    option = choice.option(pick) or Option(pick.id, "move", "Move")
    if option.verb == END:
        world.strip(FIGHT, Turn)
        return
    if option.verb == "throw":
        assert option.item and option.target
        world.change(FIGHT, Turn, thrown=True)
        yield from throw(world, fighter, option.item, option.target)
        return
    walked = walk(world, fighter, choice.roaming.route(pick)) if choice.roaming else 0.0
    # A fighter who sets out for somewhere and gets nowhere has done with moving.
    stuck = not walked and option.verb in ("approach", "retreat", "cover")
    left = round(turn.inches - walked, 3)
    world.change(FIGHT, Turn, inches=0.0 if stuck or left < LEAST_MOVE else left)
    if walked and not turn.brawled:
        _join_brawls(world, fighter)
    yield from _on_arrival(world, fighter, option)


def _join_brawls(world: OttWorld, fighter: Entity) -> None:
    for enemy in enemies_in_contact(world, fighter):
        if can_brawl(world, fighter, enemy):
            lock(world, fighter, enemy)


def _on_arrival(world: OttWorld, fighter: Entity, option: Option) -> Rule[None]:
    target = option.target
    if option.verb == "attack" and target:
        yield from _attack(world, fighter, target)
    elif foes(world, fighter):
        among = {
            Option(f"attack:{foe}", "attack", f"Brawl {name_of(world, foe)}", foe): foe
            for foe in foes(world, fighter)
        }
        foe = yield from ask(world, fighter, "opponent", "Brawl whom?", among)
        yield from _attack(world, fighter, foe)
    elif option.verb == "fetch" and target:
        yield from take_up(world, fighter, target)
    elif option.verb == "pull" and target:
        world.change(FIGHT, Turn, pulled=(*world.fact(Turn).pulled, target))
        yield from levers.pull(
            world,
            fighter,
            target,
            lambda portcullis, victim: endure(world, fighter, victim, portcullis, "portcullis"),
        )


def _attack(world: OttWorld, fighter: Entity, enemy: Entity) -> Rule[None]:
    world.change(FIGHT, Turn, inches=0.0, brawled=True)
    kills = world[Tally][fighter].kills
    result = yield from brawl(world, fighter, enemy)
    free = fighter in world[Base] and not foes(world, fighter) and limbs(world, fighter, LEGS)
    killed = world[Tally][fighter].kills > kills
    if result.winner == fighter and result.pushed and free and not killed:
        inches = move_of(world, fighter) + world.rules.fight.move_after_push
        world.change(FIGHT, Turn, inches=inches)
