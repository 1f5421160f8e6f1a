"""One attack in the melee. Its dice are in `chain`, and what it leaves is in `injuries`."""

from game.engine.body import Base
from game.engine.events import Outcome, Struck
from game.engine.questions import Rule
from game.engine.rules import Round
from game.engine.values import replace
from game.engine.world import FIGHT, Entity
from game.modes.common.contact import foes
from game.modes.common.spectacle.favour.tokens import note_effort
from game.modes.warhammer import words
from game.modes.warhammer.blows import Landing, Link
from game.modes.warhammer.components import Footing, LastAttack, Riposte, Striking, Tally
from game.modes.warhammer.events import AttackBegan
from game.modes.warhammer.rules.chain import roll_chain
from game.modes.warhammer.rules.favour import trick_comes_off
from game.modes.warhammer.rules.injuries import follow_critical, stun_by_flurry, take_injury
from game.modes.warhammer.rules.state import attacker_of, warrior_of, write_back
from game.modes.warhammer.rules.striking import Aftermath, Blow, aftermath, aim, riposte_after
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import WarhammerWorld

_SWINGS: dict[Link, Outcome] = {
    Link.HIT: "misses",
    Link.DODGE: "misses",
    Link.PARRY: "clashes",
    Link.SAVE: "clashes",
    Link.WOUND: "clashes",
    Link.STEP_ASIDE: "misses",
    Link.INJURY: "lands",
}


def attack(world: WarhammerWorld, striking: Striking, victim: Entity) -> Rule[Landing]:
    """§3.1 The next of the striker's attacks."""
    warriors, blow = wind_up(world, striking, victim)
    landing = yield from roll_chain(world, striking.fighter, victim, blow.needs)
    yield from land(world, striking, victim, warriors, aftermath(blow, landing), landing)
    return landing


def wind_up(
    world: WarhammerWorld, striking: Striking, victim: Entity
) -> tuple[tuple[Warrior, Warrior], Blow]:
    """§3.1 All that comes before the dice of an attack."""
    attacker, hand = striking.fighter, striking.attacks[striking.made]
    warrior, target = attacker_of(world, attacker, victim), warrior_of(world, victim)
    weapon, blow = warrior.weapons[hand], aim(warrior, target, hand, bool(striking.answers))
    name = words.RIPOSTE if striking.answers else warrior.tables.gear[weapon].name
    part = aimed.name if (aimed := warrior.aim_at(target)) else ""
    number, count = striking.made + 1, len(striking.attacks)
    world.emit(AttackBegan(attacker, victim, blow.needs, name, number, count, part))
    return (warrior, target), blow


def land(
    world: WarhammerWorld,
    striking: Striking,
    victim: Entity,
    warriors: tuple[Warrior, Warrior],
    after: Aftermath,
    landing: Landing,
) -> Rule[None]:
    """§3.1 All that follows once the dice of an attack have been rolled."""
    yield from connect(world, striking, victim, warriors, after, landing)
    yield from follow_through(world, striking, victim, warriors[0], after, landing)


def connect(
    world: WarhammerWorld,
    striking: Striking,
    victim: Entity,
    warriors: tuple[Warrior, Warrior],
    after: Aftermath,
    landing: Landing,
) -> Rule[None]:
    """§3.1 As far as the injury and the fall. It is the same whichever the critical hit."""
    attacker, hand, (warrior, target) = striking.fighter, striking.attacks[striking.made], warriors
    weapon = warrior.weapons[hand]
    if after.spends_reroll or after.adds_to_flurry:
        write_back(world, attacker, after.applied_to_attacker(warrior))
    if after.spends_parry:
        write_back(world, victim, after.applied_to_victim(target))
    if landing.link is Link.PARRY:
        tally = world[Tally][victim]
        world.put(victim, replace(tally, parries=tally.parries + 1))
    swing = "barges" if after.shove else _SWINGS[landing.link]
    off_hand = bool(hand) or "weapon_arm" in warrior.kit.disabled
    world.emit(Struck(attacker, victim, swing, off_hand))

    # schools §7.4 A wound round a shield, a riposte that hits and a barge are tricks.
    traits = warrior.traits(weapon)
    hook = traits.cause("ignores_shields")
    if hook and landing.injury and target.traits().save_from("shield"):
        trick_comes_off(world, attacker, hook)
    if striking.answers and landing.reached(Link.SAVE):
        trick_comes_off(world, attacker, words.RIPOSTE)
    if after.shove:
        trick_comes_off(world, attacker, traits.parts("drives_back")[0].why)

    yield from take_injury(world, attacker, victim, landing, weapon, after.shove)


def follow_through(
    world: WarhammerWorld,
    striking: Striking,
    victim: Entity,
    warrior: Warrior,
    after: Aftermath,
    landing: Landing,
) -> Rule[None]:
    """§11.9 A critical hit's steps, and then a flurry's stun or a riposte."""
    attacker = striking.fighter
    yield from follow_critical(world, attacker, victim, landing)
    if after.stuns and victim in world[Base]:
        weapon = warrior.weapons[striking.attacks[striking.made]]
        flurry = warrior.traits(weapon).lowest("flurry")
        assert flurry
        stun_by_flurry(world, attacker, victim, flurry.why)
    # §8.6 A blow from out of contact is not answered.
    if (riposte := riposte_after(after, attacker, victim)) and attacker in foes(world, victim):
        world.put(FIGHT, Riposte(riposte))


def note_attack(world: WarhammerWorld, fighter: Entity) -> None:
    """§2.11, schools §7.5 An attack or a shot keeps the guards off, and the crowd content."""
    world.put(FIGHT, LastAttack(world.fact(Round).number))
    note_effort(world, fighter)
    if not (footing := world[Footing][fighter]).attacked:
        world.put(fighter, replace(footing, attacked=True))
