"""A brawl: declarations, the dice, the push or wound, and what a kill allows."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.body import Base, Position, name_of, place
from game.engine.events import Struck
from game.engine.questions import END, Option, Rule
from game.engine.world import Entity
from game.modes.common.contact import TOUCH, enemies_in_contact, lock
from game.modes.ott.components import Tally
from game.modes.ott.fighters import armless, weapons_of
from game.modes.ott.rules.contest import contest
from game.modes.ott.rules.gear import take_up
from game.modes.ott.rules.injuries import Blow, ask
from game.modes.ott.rules.shoves import shove
from game.modes.ott.rules.wounding import wound
from game.modes.ott.ruleset import OttWorld

ATTACKING, DEFENDING = "declare", "defend"  # the kinds of the two declarations


class Declaration(StrEnum):
    WOUND = "wound"
    PUSH = "push"
    ALL_OUT = "all_out"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


class Clash(NamedTuple):
    winner: Entity | None
    pushed: bool = False
    spare_weapon: Entity | None = None  # the winner's second, if the first one killed


def can_brawl(world: OttWorld, a: Entity, b: Entity) -> bool:
    return not (armless(world, a) and armless(world, b))


def declarations(world: OttWorld, fighter: Entity) -> list[Declaration]:
    if not weapons_of(world, fighter):
        return [Declaration.PUSH]
    all_out = world.rules.with_house_rule("all_out")
    return [each for each in Declaration if all_out or each is not Declaration.ALL_OUT]


def winning_lead(world: OttWorld, *declared: str) -> int:
    book = world.rules
    return (book.house.all_out if Declaration.ALL_OUT in declared else book.fight).winning_lead


def brawl(
    world: OttWorld, attacker: Entity, defender: Entity, only: Entity | None = None
) -> Rule[Clash]:
    carried = {fighter: weapons_of(world, fighter) for fighter in (attacker, defender)}
    result = yield from clash(world, attacker, defender, only)
    if result.winner:
        loser = defender if result.winner == attacker else attacker
        if result.spare_weapon:
            yield from _second_attack(world, result.winner, result.spare_weapon)
        if _fell_at_the_feet_of(world, loser, result.winner):
            yield from _take_spoils(world, result.winner, carried[loser])
    return result


def clash(
    world: OttWorld, attacker: Entity, defender: Entity, only: Entity | None = None
) -> Rule[Clash]:
    """One exchange, up to its effect. `only` is the one weapon that the attacker may use."""
    lock(world, attacker, defender)
    declared = {}
    # The defender's is a standing order, so it is fixed before the attacker's is known.
    for fighter, foe, kind in ((defender, attacker, DEFENDING), (attacker, defender, ATTACKING)):
        among = {
            Option(each.value, kind, each.label): each for each in declarations(world, fighter)
        }
        declared[fighter] = yield from ask(world, fighter, kind, "Wound or push?", among, foe)
        world.change(fighter, Tally, brawls=world[Tally][fighter].brawls + 1)
    results: dict[Entity | None, str] = {None: "Stalemate"}
    for fighter, declaration in declared.items():
        pushing = " and pushes" if declaration is Declaration.PUSH else ""
        results[fighter] = f"{name_of(world, fighter)} wins{pushing}"
    lead = winning_lead(world, *declared.values())
    title = "All-out brawl" if Declaration.ALL_OUT in declared.values() else "Brawl"
    winner = yield from contest(world, title, attacker, defender, lead, results)
    if winner is None:
        world.emit(Struck(attacker, defender, "clashes"))
        return Clash(None)
    blow = Blow(winner, defender if winner == attacker else attacker, place(world, winner))
    if declared[winner] is Declaration.PUSH:
        world.emit(Struck(winner, blow.victim, "barges"))
        yield from shove(world, blow, world.rules.fight.push)
        return Clash(winner, pushed=True)
    weapons = [only] if only and winner == attacker else weapons_of(world, winner)
    return Clash(winner, spare_weapon=(yield from wound(world, blow, weapons)))


def _second_attack(world: OttWorld, killer: Entity, weapon: Entity) -> Rule[None]:
    among: dict[Option, Entity | None] = {
        Option(f"attack:{enemy}", "attack", f"Brawl {name_of(world, enemy)}", enemy, weapon): enemy
        for enemy in enemies_in_contact(world, killer)
    }
    among[Option(END, END, "Hold back")] = None
    prompt = f"Attack again, with the {name_of(world, weapon).lower()}?"
    if enemy := (yield from ask(world, killer, "second_attack", prompt, among)):
        yield from brawl(world, killer, enemy, only=weapon)


def _fell_at_the_feet_of(world: OttWorld, loser: Entity, winner: Entity) -> bool:
    """Not so for one who was shoved away to their death."""
    if loser in world[Base] or winner not in world[Base]:
        return False
    apart = place(world, loser).distance(place(world, winner))
    return apart <= world.rules.fight.base_width + TOUCH


def _take_spoils(world: OttWorld, killer: Entity, weapons: list[Entity]) -> Rule[None]:
    if armless(world, killer):
        return
    among: dict[Option, Entity | None] = {
        Option(f"fetch:{each}", "fetch", f"Take the {name_of(world, each).lower()}", each): each
        for each in weapons
        if each in world[Position]
    }
    among[Option(END, END, "Leave it")] = None
    if weapon := (yield from ask(world, killer, "spoils", "Take the fallen’s weapon?", among)):
        yield from take_up(world, killer, weapon)
