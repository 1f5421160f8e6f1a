"""What a warrior does besides walking: attacks, items, spells and showing off."""

from functools import lru_cache

from game.engine.body import name_of
from game.engine.questions import Option, Rule, choose
from game.engine.values import replace
from game.engine.world import FIGHT, Entity
from game.modes.common.steps import effects
from game.modes.common.steps.interpreter import trigger
from game.modes.trince import words
from game.modes.trince.arena import (
    adjacent_foes,
    alive,
    arena_of,
    gap,
    run_of,
    score_of,
    warrior_of,
    wounds_lost,
)
from game.modes.trince.components import Profile, Turn
from game.modes.trince.events import Used
from game.modes.trince.rows import Action
from game.modes.trince.rules import trophies, using
from game.modes.trince.rules.attack import Style, strike
from game.modes.trince.rules.effects import allowance, effect_ids, effects_on
from game.modes.trince.rules.gear import items
from game.modes.trince.rules.run.crowd import add_points, excite_over
from game.modes.trince.ruleset import TrinceWorld

DEATH_BLOW = "death_blow"


def attacks_left(world: TrinceWorld) -> int:
    """§1.3"""
    return max(0, allowance(world, warrior_of(world), "attacks") - world.fact(Turn).attacks)


def why_no_attack(world: TrinceWorld) -> str:
    """§1.3"""
    if effect := effects.prevented_by(world, warrior_of(world), "attacks"):
        return words.PREVENTED.format(effect=effect)
    return "" if attacks_left(world) else words.NO_ATTACK_LEFT


def is_chanted_for(world: TrinceWorld) -> bool:
    """§6.8"""
    return any("disarms" in effect.when for effect in effects_on(world, warrior_of(world)))


def why_no_disarm(world: TrinceWorld, monster: Entity) -> str:
    """§3.8 Only once, or a warrior could amuse the crowd for ever by disarming one goblin."""
    done = world.rules.arena.disarm_effect in effect_ids(world, monster)
    if done and not is_chanted_for(world):
        return words.DISARMED_ALREADY.format(name_of(world, monster))
    return ""


def power_left(world: TrinceWorld) -> int:
    """§4.2"""
    turn = world.fact(Turn)
    spent = sum(world.rules.spells[spell].power for spell in turn.spells)
    added = sum(effect.power for effect in effects_on(world, warrior_of(world)))
    return turn.event_die + world[Profile][warrior_of(world)].level + added - spent


def spend_attack(world: TrinceWorld) -> None:
    """§1.3"""
    turn = world.fact(Turn)
    world.put(FIGHT, replace(turn, attacks=turn.attacks + 1, attacked=True))


def attack(world: TrinceWorld, victim: Entity, style: Style, free: bool = False) -> Rule[None]:
    """§3.5, §3.8, §8.3 The warrior's attack, and what follows a disarm, a flourish or a kill."""
    warrior, crowd = warrior_of(world), world.rules.crowd
    if not free:
        spend_attack(world)
    unhurt = wounds_lost(world, victim) <= 0
    blow = yield from strike(world, warrior, victim, style)
    killed = not alive(world, victim)
    if style is Style.DISARM and blow.landed and not killed:
        yield from trophies.disarm(world, warrior, victim)
    elif style is Style.FLOURISH and killed:
        excite_over(world, victim, crowd.flourish_kill, words.FLOURISH_KILL)
    elif style is Style.FLOURISH and not blow.hit:
        add_points(world, -crowd.flourish_miss, words.FLOURISH_MISS)
    if killed and (unhurt or any(effect.cleaves for effect in effects_on(world, warrior))):
        near = [foe for foe in adjacent_foes(world, warrior) if gap(world, foe, victim) == 1]
        world.put(FIGHT, replace(world.fact(Turn), death_blow=tuple(near)))
        yield from trigger(world, "death_blow", warrior, victim)


@lru_cache(maxsize=1024)
def attack_option(style: Style, monster: Entity, name: str, refusal: str = "") -> Option:
    """§1.3"""
    label = words.STYLES[style].format(name)
    return Option(f"{style}:{monster}", style.value, label, monster, refusal=refusal)


def death_blow(world: TrinceWorld) -> Rule[None]:
    """§3.5"""
    warrior = warrior_of(world)
    among = {
        attack_option(Style.ATTACK, monster, name_of(world, monster)): monster
        for monster in world.fact(Turn).death_blow
        if alive(world, monster)
    }
    world.put(FIGHT, replace(world.fact(Turn), death_blow=()))
    if among:
        richest = max(among.values(), key=lambda monster: world[Profile][monster].gold)
        excite_over(world, richest, world.rules.crowd.death_blow, words.DEATH_BLOW)
        prompt = words.DEATH_BLOW_PROMPT
        victim = yield from choose(run_of(world).seat, warrior, DEATH_BLOW, prompt, among)
        yield from attack(world, victim, Style.ATTACK, free=True)


def why_not(world: TrinceWorld, action: Action) -> str:
    """§7.2 Why the warrior cannot do this just now, whoever it is aimed at."""
    turn = world.fact(Turn)
    if refusal := using.unmet_need(world, warrior_of(world), action):
        return refusal
    if action.takes == "whole_turn" and (turn.moved or turn.attacks or turn.halted):
        return words.TAKES_WHOLE_TURN
    if action.takes == "all_attacks" and turn.attacks:
        return words.TAKES_ALL_ATTACKS
    return "" if action.takes == "nothing" else why_no_attack(world)


def use(world: TrinceWorld, item_id: str, target: Entity | None) -> Rule[bool]:
    """§7.2"""
    warrior, gift = warrior_of(world), world.rules.items[item_id]
    item = yield from items.draw_from(world, items.inventory(world)[item_id])
    if gift.takes == "nothing":
        world.put(FIGHT, replace(world.fact(Turn), item_used=True))
    _pay_for(world, gift, target)
    done = yield from using.use_item(world, warrior, item, target or warrior)
    yield from trigger(world, "uses_item", warrior, target)
    return done


def cast(world: TrinceWorld, spell_id: str, target: Entity | None) -> Rule[bool]:
    """§4.2"""
    warrior, spell = warrior_of(world), world.rules.spells[spell_id]
    world.put(FIGHT, replace(world.fact(Turn), spells=(*world.fact(Turn).spells, spell_id)))
    world.emit(Used(warrior, words.CASTS.format(spell.name.lower()), spell.art))
    _pay_for(world, spell, target)
    done = yield from using.take_effect(world, warrior, spell, target or warrior)
    yield from trigger(world, "casts", warrior, target)
    return done


def show_off(world: TrinceWorld, show_id: str, target: Entity | None) -> Rule[bool]:
    """§1.8, §8.4"""
    warrior, show = warrior_of(world), world.rules.shows[show_id]
    world.put(FIGHT, replace(world.fact(Turn), shown_off=True))
    world.emit(Used(warrior, words.SHOWS_OFF.format(show.name.lower()), show.art))
    _pay_for(world, show, target)
    done = yield from using.take_effect(world, warrior, show, target or warrior)
    world.put(arena_of(world), replace(score_of(world), shows=score_of(world).shows + 1))
    yield from trigger(world, "shows_off", warrior)
    return done


ACTIONS = {"use": use, "cast": cast, "show": show_off}


def _pay_for(world: TrinceWorld, action: Action, target: Entity | None) -> None:
    turn = world.fact(Turn)
    if spent := action.attacks_taken(attacks_left(world)):
        halted = turn.halted or action.takes == "whole_turn"
        world.put(FIGHT, replace(turn, attacks=turn.attacks + spent, halted=halted))
    if target:
        world.put(FIGHT, replace(world.fact(Turn), attacked=True))
