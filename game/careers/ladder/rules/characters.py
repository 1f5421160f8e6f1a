"""A player's first character, and a new life for a dead one."""

from dataclasses import replace

from game.careers.ladder import words
from game.careers.ladder.components import (
    Character,
    Player,
    character_of,
    name_of_character,
    name_of_player,
    pay,
)
from game.careers.ladder.events import BroughtBack, Replaced
from game.careers.ladder.ruleset import LadderWorld
from game.careers.stories import fresh_name
from game.engine.body import Name
from game.engine.questions import Choice, Illegal, Option, Pick, Rule, choose
from game.engine.setup import BadSetup, Seat
from game.engine.values import keyword_value
from game.engine.world import Entity
from game.modes.ott.fighters import read_spec

REVIVE, BUILD = "revive", "build"
BRING_BACK, REPLACE = "bring_back", "replace"
LONGEST_NAME = 24

_NAMED = f"{REPLACE}:"


def join(world: LadderWorld, number: int, seat: Seat) -> None:
    """§1.1 A new character has a name, a build and a sword."""
    rules = world.rules
    kit, sword = read_spec(rules.ott, seat.spec), (rules.ott.fight.usual_weapon,)
    if kit.worn or kit.held not in ((), sword):
        raise BadSetup(words.NO_GEAR_AT_START)
    character = world.spawn(Name(seat.name), Character(number, seat.look, kit.build, sword))
    world.spawn(Player(number, character, rules.starting_gold))


def replacement(name: str) -> Pick:
    """§1.3 A replacement may have any name."""
    return Pick(_NAMED + " ".join(name.split()))


@keyword_value
class Reviving(Choice):
    """Besides its options, it takes a `replacement` with a name of the player's choosing."""

    heir: str  # the name of a replacement who is given none
    taken: frozenset[str]  # by the other players and their characters

    def check(self, pick: Pick) -> None:
        if not pick.id.startswith(_NAMED):
            Choice.check(self, pick)
        elif reason := self.why_not_called(pick.id.removeprefix(_NAMED)):
            raise Illegal(reason)

    def why_not_called(self, name: str) -> str:
        if not (name.strip() and name.isprintable() and len(name) <= LONGEST_NAME):
            return words.BAD_NAME.format(LONGEST_NAME)
        return words.NAME_TAKEN.format(name) if name in self.taken else ""


def revive(world: LadderWorld, player: Entity) -> Rule[None]:
    """§1.3 For a fee, a dead character is brought back or replaced, with a sword."""
    rules, about, name = world.rules, world[Player][player], name_of_character(world, player)
    fee, heir = min(about.gold, rules.ladder.gold.new_life), fresh_name(world, rules.ladder.names)
    options = (
        Option(BRING_BACK, REVIVE, words.BRING_BACK.format(name)),
        Option(REPLACE, REVIVE, words.REPLACE.format(heir)),
    )
    taken = frozenset(
        naming(world, rival)
        for rival in world[Player]
        if rival != player
        for naming in (name_of_player, name_of_character)
    )
    prompt = words.IS_DEAD.format(name=name, fee=fee)
    pick: Pick = yield Reviving(about.seat, player, REVIVE, prompt, options, heir=heir, taken=taken)
    revived = replace(character_of(world, player), held=(rules.ott.fight.usual_weapon,), alive=True)
    if pick.id == BRING_BACK:
        world.put(about.character, revived)
        pay(world, player, -fee)
        world.emit(BroughtBack(player, name, fee))
        return
    if pick.id.startswith(_NAMED):
        heir = pick.id.removeprefix(_NAMED)
    build = revived.build
    if rules.with_builds_and_gear:
        builds = {Option(build, BUILD, row.name): build for build, row in rules.ott.builds.items()}
        build = yield from choose(about.seat, player, BUILD, words.WHICH_BUILD.format(heir), builds)
    look = replace(revived.look, skin=revived.look.skin + 2, face=revived.look.face + 3)
    character = world.spawn(Name(heir), replace(revived, look=look, build=build))
    world.put(player, replace(about, character=character, gold=about.gold - fee))
    world.emit(Replaced(player, name, character, fee))
