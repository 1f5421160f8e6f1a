"""A fallen player's turn."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.body import name_of, people, seat_of
from game.engine.questions import END, Choice, Option, Pick, Rule, choose
from game.engine.world import Entity
from game.modes.common.sides import on_one_side
from game.modes.common.spectacle.favour import words as favour_words
from game.modes.common.spectacle.favour.gifts import throw_in
from game.modes.common.spectacle.favour.spending import PERIL
from game.modes.common.spectacle.favour.state import Gift
from game.modes.common.spectacle.favour.tokens import cheer_of, cheer_on, give, room_for_favour
from game.modes.common.spectacle.stands import words
from game.modes.common.spectacle.stands.state import Backed, Backing, StandsWorld, VoiceRaised
from game.modes.common.steps.rolls import roll_among
from game.modes.common.turns import choice_of_turn, picked

BACK, VOICE = "back", "voice"  # the kinds of its two Choices
APPLAUD, THROW_IN = "applaud", "throw_in"


def speak(world: StandsWorld, voice: Entity) -> Rule[None]:
    """spectacle §5.2 One thing a turn: favour, a weapon, a peril, or nothing."""
    world.emit(VoiceRaised(voice))
    if voice not in world[Backing]:
        yield from _back(world, voice)
    choice = _choice(world, voice)
    if len(choice.options) == 1:
        return
    pick: Pick = yield choice
    option = picked(choice, pick)
    if option.verb == APPLAUD and option.target:
        _applaud(world, voice, option.target)
    elif option.verb == THROW_IN and option.target:
        yield from _throw_in(world, voice, option.target)
    elif option.verb == PERIL:
        yield from world.rules.place_peril(world, voice)


def _back(world: StandsWorld, voice: Entity) -> Rule[None]:
    """spectacle §5.5 Once, for good. One whose allies still stand backs one of them."""
    standing = people(world)
    allies = [fighter for fighter in standing if on_one_side(world, voice, fighter)]
    among = {_option(world, BACK, words.BACK, fighter): fighter for fighter in allies or standing}
    prompt = words.WHOM_TO_BACK.format(name_of(world, voice))
    backed = yield from choose(seat_of(world, voice), voice, BACK, prompt, among)
    world.put(voice, Backing(backed))
    world.emit(Backed(voice, backed))


def _choice(world: StandsWorld, voice: Entity) -> Choice:
    backed = world[Backing][voice].fighter
    survivors = sorted(people(world), key=lambda fighter: fighter != backed)
    options = [Option(END, END, words.PASS), *_help(world, survivors)]
    if world.rules.can_place_peril(world, voice):
        options.append(Option(PERIL, PERIL, favour_words.PERIL))
    prompt = words.YOUR_VOICE.format(name_of(world, voice))
    return replace(choice_of_turn(world, voice, prompt, options, None), kind=VOICE)


def _help(world: StandsWorld, survivors: list[Entity]) -> Iterator[Option]:
    for fighter in survivors:
        if world.rules.favour:
            refusal = "" if room_for_favour(world, fighter) else favour_words.FULL
            yield _option(world, APPLAUD, words.GIVE, fighter, refusal)
        else:
            refusal = words.ALREADY_CHEERED if cheer_of(world, fighter) else ""
            yield _option(world, APPLAUD, words.CHEER, fighter, refusal)
    for fighter in survivors:
        refusal = "" if _weapons(world, fighter) else favour_words.NO_ARMS
        yield _option(world, THROW_IN, words.THROW_IN, fighter, refusal)


def _option(world: StandsWorld, verb: str, label: str, to: Entity, refusal: str = "") -> Option:
    name = name_of(world, to)
    return Option(f"{verb}:{to}", verb, label.format(name), to, refusal=refusal.format(name))


def _applaud(world: StandsWorld, voice: Entity, fighter: Entity) -> None:
    """spectacle §5.3 Where there are no tokens, it is a cheer."""
    rules = world.rules
    if rules.favour and rules.stands:
        give(world, fighter, rules.stands.favour, words.FROM.format(name_of(world, voice)), voice)
    else:
        cheer_on(world, fighter, voice)


def _throw_in(world: StandsWorld, voice: Entity, fighter: Entity) -> Rule[None]:
    """spectacle §5.4 A die picks it. One with a hand to spare takes it up."""
    weapons = _weapons(world, fighter)
    gift = yield from roll_among(world, words.WHICH_WEAPON, weapons, lambda weapon: weapon.name)
    item = throw_in(world, gift, fighter, voice)
    if world.rules.has_room_for(world, fighter, item):
        yield from world.rules.take_up(world, fighter, item)


def _weapons(world: StandsWorld, fighter: Entity) -> list[Gift]:
    return [gift for gift in world.rules.gifts(world, fighter) if gift.is_weapon]
