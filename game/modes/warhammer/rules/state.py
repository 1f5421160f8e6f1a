"""Reads a fighter in the world as a Warrior, and writes one back."""

from functools import cache
from itertools import compress

from game.engine.body import Base, Limb, enemies
from game.engine.gear import Held, Item, Worn, held_by, worn_by
from game.engine.rules import Round
from game.engine.values import replace
from game.engine.world import Entity, reads
from game.modes.common.beasts.state import Wild, is_beast
from game.modes.common.contact import TOUCH, Locked, foes, gap
from game.modes.common.slides import why_blocked
from game.modes.common.spectacle.favour.state import Cheered
from game.modes.common.spectacle.favour.tokens import cheer_of
from game.modes.common.spectacle.footwork.cornering import cornering
from game.modes.common.spectacle.reprieve.sparing import Reprieves
from game.modes.common.steps.components import ActiveEffect, Effects
from game.modes.warhammer.components import Footing, Health, Netted, Rerolls, Trained
from game.modes.warhammer.kit import Kit, Profile
from game.modes.warhammer.modifiers import Condition
from game.modes.warhammer.rules.warrior import Warrior, is_tired, shifted, with_effects
from game.modes.warhammer.ruleset import WarhammerWorld
from game.modes.warhammer.spectacle.components import Aiming, Disabled, Untangling


@reads(Item, Held, Worn, Limb)
def _gear_of(world: WarhammerWorld, fighter: Entity) -> tuple[str, ...]:
    items = world[Item]
    return tuple([items[item].id for item in (*held_by(world, fighter), *worn_by(world, fighter))])


_OF_A_KIT = Item, Held, Worn, Limb, Health, Trained, Disabled
_OF_SPECTACLE = Untangling, Aiming, Cheered, Base, Reprieves, Wild
OF_A_WARRIOR = *_OF_A_KIT, Footing, Round, Locked, Rerolls, Netted, Effects, *_OF_SPECTACLE


@reads(*_OF_A_KIT)
def kit_of(world: WarhammerWorld, fighter: Entity) -> Kit:
    """§4.3 With the profile as injuries have left it."""
    profile, skills = world[Health][fighter].profile, world[Trained][fighter].skills
    disabled = world[Disabled].get(fighter)
    return Kit(profile, _gear_of(world, fighter), skills, 0, disabled.limbs if disabled else ())


@cache
def _conditions(*holding: bool) -> frozenset[Condition]:
    order = Condition.CHARGING, Condition.CHARGED, Condition.OUTNUMBERED, Condition.TIRED
    return frozenset(compress(order, holding))


@reads(*OF_A_WARRIOR)
def warrior_of(world: WarhammerWorld, fighter: Entity) -> Warrior:
    """§1.1, §4.3 The fighter as injuries and this round have left them."""
    tables, health, footing = world.rules.warhammer, world[Health][fighter], world[Footing][fighter]
    outnumbered, tired = len(foes(world, fighter)) > 1, is_tired(tables, world.fact(Round).number)
    netted, effects = world[Netted].get(fighter), _effects_of(world, fighter)
    aiming, reprieves = world[Aiming].get(fighter), world[Reprieves].get(fighter)
    return Warrior(
        tables,
        kit_of(world, fighter),
        footing.stance,
        _conditions(footing.charging, footing.charged, outnumbered, tired),
        health.stunned,
        health.down,
        footing.parried,
        world[Rerolls][fighter].left,
        world[Item][netted.net].id if netted else None,
        footing.landed,
        False,
        effects,
        world[Trained][fighter].profile.w if effects or tables.with_steps else 0,
        spent=footing.spent or fighter in world[Untangling],
        aim=aiming.aim if aiming else None,
        cheer=cheer_of(world, fighter),
        reprieves=reprieves.left if reprieves else 0,
        beast=bool(tables.aims) and is_beast(world, fighter),
        off_balance=footing.off_balance,
    )


def attacker_of(world: WarhammerWorld, attacker: Entity, victim: Entity) -> Warrior:
    """§10.5 With what the board adds to their rolls to hit and to wound this victim."""
    warrior = warrior_of(world, attacker)
    bonuses = cornering(world, attacker, victim) if world.rules.footwork else ()
    return warrior._replace(to_hit=bonuses) if bonuses else warrior


def give_up_attacks(world: WarhammerWorld, fighter: Entity) -> None:
    """§10.2"""
    world.put(fighter, replace(world[Footing][fighter], spent=True))


def profile_of(world: WarhammerWorld, fighter: Entity) -> Profile:
    """§4.3, §8.3 As injuries and effects have left it."""
    profile, effects = world[Health][fighter].profile, _effects_of(world, fighter)
    return with_effects(world.rules.warhammer, profile, effects) if effects else profile


def _effects_of(world: WarhammerWorld, fighter: Entity) -> tuple[ActiveEffect, ...]:
    effects = world[Effects].get(fighter)
    return shifted(effects.active, -world.fact(Round).number) if effects else ()


def opponents(world: WarhammerWorld, fighter: Entity) -> tuple[Entity, ...]:
    """§2.8, §8.6 Those whom the fighter can strike: in the lock, or else within reach."""
    locked = foes(world, fighter)
    if locked or not world.rules.warhammer.with_reach or fighter not in world[Base]:
        return locked
    reach = warrior_of(world, fighter).reach
    return tuple(
        enemy
        for enemy in enemies(world, fighter)
        if reach
        and gap(world, fighter, enemy) <= reach + TOUCH
        and not why_blocked(world, fighter, enemy)
    )


def attacks_of(world: WarhammerWorld, fighter: Entity) -> tuple[int, ...]:
    """§1.3, §1.7, §8.6 Against their opponents."""
    warrior, rivals = (
        warrior_of(world, fighter),
        [warrior_of(world, foe) for foe in foes(world, fighter)],
    )
    if not rivals and opponents(world, fighter):
        return warrior.attacks_at_reach()
    return warrior.attacks(rivals)


def write_back(world: WarhammerWorld, fighter: Entity, warrior: Warrior) -> None:
    """§3.10, §4.3 Keeps in the world what a blow has changed of a Warrior."""
    prone, footing = world[Health][fighter].prone, world[Footing][fighter]
    world.put(
        fighter,
        Health(warrior.kit.profile, warrior.stunned, warrior.down, prone),
        Rerolls(warrior.rerolls),
        replace(footing, parried=warrior.parried, landed=warrior.landed),
    )


def write_effects(world: WarhammerWorld, fighter: Entity, warrior: Warrior) -> None:
    """§8.3"""
    world.put(fighter, Effects(shifted(warrior.effects, world.fact(Round).number)))


def get_up(world: WarhammerWorld, fighter: Entity) -> None:
    """§4.4"""
    if (health := world[Health][fighter]).prone:
        world.put(fighter, replace(health, prone=False))
