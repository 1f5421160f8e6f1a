"""Gaining and losing favour, and what it adds to a roll. Without the house rule, nothing."""

from game.engine.body import Base, enemies, people
from game.engine.events import Modifier
from game.engine.point import PRECISION
from game.engine.values import replace
from game.engine.world import AnyWorld, Entity
from game.modes.common.contact import TOUCH, gap
from game.modes.common.moving import LEAST_MOVE
from game.modes.common.sides import on_one_side
from game.modes.common.spectacle.favour import words
from game.modes.common.spectacle.favour.events import CheeredOn, FavourGained, FavourLost
from game.modes.common.spectacle.favour.state import Cheered, Conduct, CrowdWorld, Tokens
from game.modes.common.spectacle.favour.table import FAVOUR, Deed


def hand_out_favour(world: CrowdWorld) -> None:
    """spectacle §3.1 Beasts get none. spectacle §3.8 The schools' track is another thing."""
    if rule := world.rules.favour:
        for fighter in people(world):
            world.put(fighter, Tokens(min(rule.at_first, rule.most)))


def tokens_of(world: AnyWorld, fighter: Entity) -> int | None:
    """None for one who cannot have any, such as the fallen."""
    tokens = world[Tokens].get(fighter)
    return tokens.count if tokens and fighter in world[Base] else None


def tokens_won(world: AnyWorld, fighter: Entity) -> int:
    """The fallen's still count."""
    tokens = world[Tokens].get(fighter)
    return tokens.won if tokens else 0


def room_for_favour(world: CrowdWorld, fighter: Entity) -> int:
    """spectacle §3.1"""
    rule, count = world.rules.favour, tokens_of(world, fighter)
    return max(0, rule.most - count) if rule and count is not None else 0


def reward(world: CrowdWorld, by: Entity, victim: Entity, deed: Deed) -> None:
    """spectacle §3.2 Nothing is earned at the cost of one's own side."""
    rule = world.rules.favour
    if rule and by in world[Tokens] and not on_one_side(world, by, victim):
        note_effort(world, by)
        give(world, by, getattr(rule.earns, deed), words.FOR[deed])


def give(
    world: CrowdWorld, fighter: Entity, amount: int, why: str, giver: Entity | None = None
) -> None:
    """spectacle §3.1 As many as they have room for."""
    if amount := min(amount, room_for_favour(world, fighter)):
        held = world[Tokens][fighter]
        world.put(fighter, Tokens(held.count + amount, fresh=True, won=held.won + amount))
        world.emit(FavourGained(fighter, amount, why, giver))


def watch_turn(world: CrowdWorld, fighter: Entity) -> None:
    """spectacle §3.3, spectacle §3.4 The fighter's turn begins."""
    if fighter in world[Tokens] and fighter in world[Base]:
        world.put(fighter, Conduct(_gap_to_nearest(world, fighter)))


def note_effort(world: AnyWorld, fighter: Entity) -> None:
    """spectacle §3.4 They have attacked, thrown, picked something up or pulled a lever."""
    if (conduct := world[Conduct].get(fighter)) and not conduct.busy:
        world.put(fighter, replace(conduct, busy=True))


def judge_turn(world: CrowdWorld, fighter: Entity, could_move: bool = True) -> None:
    """spectacle §3.4 The turn is over. It cost favour if it was idle, and brought no foe nearer."""
    rule, conduct = world.rules.favour, world[Conduct].get(fighter)
    if not (rule and conduct and fighter in world[Base]):
        return
    apart, count = _gap_to_nearest(world, fighter), world[Tokens][fighter].count
    idle = could_move and not conduct.busy and apart > TOUCH
    lost = min(count, rule.hanging_back) if idle and apart > conduct.began_apart - LEAST_MOVE else 0
    world.put(fighter, Tokens(count - lost, won=tokens_won(world, fighter)))
    if lost:
        world.emit(FavourLost(fighter, lost, words.FOR_HANGING_BACK))


def has_flourished(world: AnyWorld, fighter: Entity) -> bool:
    """spectacle §3.3 If so, they have given up this turn's attack."""
    conduct = world[Conduct].get(fighter)
    return conduct is not None and conduct.flourished


def cheer_on(world: CrowdWorld, fighter: Entity, giver: Entity | None = None) -> None:
    """spectacle §3.5 Cheers add up."""
    bonus = cheer_of(world, fighter) + world.rules.tables[FAVOUR].cheer
    world.put(fighter, Cheered(bonus))
    world.emit(CheeredOn(fighter, bonus, giver))


def cheer_of(world: AnyWorld, fighter: Entity) -> int:
    cheered = world[Cheered].get(fighter)
    return cheered.bonus if cheered and fighter in world[Base] else 0


def crowd_modifiers(world: CrowdWorld, fighter: Entity) -> list[Modifier]:
    """spectacle §3.5 A cheer, and spectacle §3.3 the price of playing to the crowd."""
    found = [Modifier(bonus, words.CHEER_MODIFIER)] if (bonus := cheer_of(world, fighter)) else []
    if (rule := world.rules.favour) and rule.off_guard and has_flourished(world, fighter):
        found.append(Modifier(-rule.off_guard, words.OFF_GUARD))
    return found


def use_up_cheer(world: AnyWorld, fighter: Entity) -> None:
    """spectacle §3.5"""
    world.strip(fighter, Cheered)


def _gap_to_nearest(world: AnyWorld, fighter: Entity) -> float:
    gaps = [gap(world, fighter, enemy) for enemy in enemies(world, fighter)]
    return round(min(gaps, default=0.0), PRECISION)
