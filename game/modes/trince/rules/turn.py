"""What a warrior does besides walking: attacks, items, spells and showing off."""

from enum import StrEnum

from game.engine.body import name_of
from game.engine.events import Modifier
from game.engine.questions import Option, Rule, choose
from game.engine.world import Entity
from game.modes.trince.arena import (
    adjacent_foes,
    alive,
    arena_of,
    gap,
    note,
    run_of,
    warrior_of,
    wounds_lost,
)
from game.modes.trince.components import Profile, Score, Turn
from game.modes.trince.events import Used
from game.modes.trince.rows import Action
from game.modes.trince.rules import attack as combat
from game.modes.trince.rules import effects, items, using
from game.modes.trince.rules.crowd import score_of, stir
from game.modes.trince.ruleset import TrinceWorld

DEATH_BLOW = "death_blow"


class Style(StrEnum):
    ATTACK = "attack"
    FLOURISH = "flourish"
    DISARM = "disarm"


def attacks_left(world: TrinceWorld) -> int:
    return max(0, effects.usable(world, warrior_of(world), "attacks") - world.fact(Turn).attacks)


def why_no_attack(world: TrinceWorld) -> str:
    if effect := effects.hindrance(world, warrior_of(world), "attacks"):
        return f"{effect.name}: {effect.help}"
    return "" if attacks_left(world) else "There is no attack left this turn."


def is_chanted_for(world: TrinceWorld) -> bool:
    return any("disarms" in each.when for each in effects.effects_on(world, warrior_of(world)))


def why_no_disarm(world: TrinceWorld, monster: Entity) -> str:
    """Or a warrior could keep a goblin alive for ever, and the crowd amused, by tapping at it."""
    done = world.rules.arena.disarm_effect in effects.effect_ids(world, monster)
    if done and not is_chanted_for(world):
        return f"{name_of(world, monster)} is disarmed already."
    return ""


def power_left(world: TrinceWorld) -> int:
    turn = world.fact(Turn)
    spent = sum(world.rules.spells[each].power for each in turn.spells)
    return turn.event_die + world[Profile][warrior_of(world)].level - spent


def handicap(world: TrinceWorld, style: Style) -> list[Modifier]:
    arena = world.rules.arena
    amounts = {Style.FLOURISH: arena.flourish_to_hit, Style.DISARM: arena.disarm_to_hit}
    return [Modifier(amounts[style], style.value)] if style in amounts else []


def swing(world: TrinceWorld, attacker: Entity, victim: Entity, style: Style) -> Rule[combat.Blow]:
    harmless = style is Style.DISARM
    return combat.strike(world, attacker, victim, handicap(world, style), harmless)


def attack(world: TrinceWorld, victim: Entity, style: Style, free: bool = False) -> Rule[None]:
    warrior, crowd = warrior_of(world), world.rules.crowd
    note(world, attacks=world.fact(Turn).attacks + (not free), attacked=True)
    unhurt = wounds_lost(world, victim) <= 0
    blow = yield from swing(world, warrior, victim, style)
    killed = not alive(world, victim)
    if style is Style.DISARM and blow.landed and not killed:
        effects.start(world, victim, world.rules.arena.disarm_effect)
        yield from effects.trigger(world, "disarms", warrior, victim)
    elif style is Style.FLOURISH and killed:
        stir(world, crowd.flourish_kill, "A kill with a flourish")
    elif style is Style.FLOURISH and not blow.hit:
        stir(world, -crowd.flourish_miss, "A flourish at thin air")
    if killed and unhurt:
        near = [each for each in adjacent_foes(world, warrior) if gap(world, each, victim) == 1]
        note(world, death_blow=tuple(near))


def death_blow(world: TrinceWorld) -> Rule[None]:
    warrior = warrior_of(world)
    among = {
        Option(f"attack:{each}", Style.ATTACK, f"Attack {name_of(world, each)}", each): each
        for each in world.fact(Turn).death_blow
        if alive(world, each)
    }
    note(world, death_blow=())
    if among:
        stir(world, world.rules.crowd.death_blow, "A death-blow")
        prompt = "A death-blow! Whom does it go on to?"
        victim = yield from choose(run_of(world).seat, warrior, DEATH_BLOW, prompt, among)
        yield from attack(world, victim, Style.ATTACK, free=True)


def why_not(world: TrinceWorld, action: Action) -> str:
    """Why the warrior cannot do this just now, whoever it is aimed at."""
    turn = world.fact(Turn)
    if refusal := using.unmet_need(world, warrior_of(world), action):
        return refusal
    if action.takes == "whole_turn" and (turn.moved or turn.attacks or turn.halted):
        return "That takes a whole turn’s move and attacks."
    if action.takes == "all_attacks" and turn.attacks:
        return "That takes all of a turn’s attacks."
    return "" if action.takes == "nothing" else why_no_attack(world)


def use(world: TrinceWorld, item_id: str, target: Entity | None) -> Rule[bool]:
    warrior, gift = warrior_of(world), world.rules.items[item_id]
    item = yield from items.draw_from(world, items.inventory(world)[item_id])
    if gift.takes == "nothing":
        note(world, item_used=True)
    _pay_for(world, gift, target)
    return (yield from using.use_item(world, warrior, item, target or warrior))


def cast(world: TrinceWorld, spell_id: str, target: Entity | None) -> Rule[bool]:
    warrior, spell = warrior_of(world), world.rules.spells[spell_id]
    note(world, spells=(*world.fact(Turn).spells, spell_id))
    world.emit(Used(warrior, f"casts {spell.name.lower()}", spell.art))
    _pay_for(world, spell, target)
    return (yield from using.take_effect(world, warrior, spell, target or warrior))


def show_off(world: TrinceWorld, show_id: str, target: Entity | None) -> Rule[bool]:
    warrior, show = warrior_of(world), world.rules.shows[show_id]
    note(world, shown_off=True)
    world.emit(Used(warrior, f"shows off: {show.name.lower()}", show.art))
    _pay_for(world, show, target)
    done = yield from using.take_effect(world, warrior, show, target or warrior)
    world.change(arena_of(world), Score, shows=score_of(world).shows + 1)
    return done


DEEDS = {"use": use, "cast": cast, "show": show_off}


def _pay_for(world: TrinceWorld, action: Action, target: Entity | None) -> None:
    turn = world.fact(Turn)
    if spent := action.attacks_taken(attacks_left(world)):
        halted = turn.halted or action.takes == "whole_turn"
        note(world, attacks=turn.attacks + spent, halted=halted)
    if target:
        note(world, attacked=True)
