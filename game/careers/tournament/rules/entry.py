"""Who enters a tournament: the draw, and the choice to come back for another."""

from dataclasses import replace

from game.careers.stories import fresh_name
from game.careers.tournament.components import (
    Entrant,
    Interlude,
    TournamentWorld,
    heal,
    is_a_persons,
)
from game.careers.tournament.rules.bracket import Bracket
from game.engine.appearance import Look
from game.engine.body import Name, name_of
from game.engine.dice import Rng
from game.engine.events import Announced
from game.engine.questions import Choice, Option, Pick, Rule
from game.engine.world import FIGHT, Entity
from game.modes.almurzani.fighters import ready_made
from game.modes.almurzani.rules.building import random_build

NEXT = "next_tournament"
ENTER, SUCCESSOR, RETIRE = "enter", "successor", "retire"
ENTER_LABEL = "Enter the next Almurzani"


def make_the_draw(world: TournamentWorld, number: int, entering: list[Entity]) -> None:
    """Rivals fill the field, and everyone's place is drawn by lot."""
    rng = Rng.of("draw", world.rules.setup.seed, number)
    entering = entering + [_rival(world, rng) for _ in range(world.rules.field - len(entering))]
    for fighter in entering:
        world.change(fighter, Entrant, tournaments=world[Entrant][fighter].tournaments + 1)
    seeds = tuple(entering.pop(rng.below(len(entering))) for _ in range(len(entering)))
    world.put(FIGHT, Bracket(number, seeds))
    world.emit(Announced(FIGHT, f"{len(seeds)} fighters draw lots for Almurzani {number}."))


def _rival(world: TournamentWorld, rng: Rng) -> Entity:
    book, names = world.rules.book, {each.text for each in world[Name].values()}
    seen = {each.build.ready_made for each in world[Entrant].values()}
    for each, row in book.fighters.items():
        if each not in seen and row.name not in names:
            return world.spawn(Name(row.name), Entrant(None, Look(), ready_made(book, each)))
    look = Look(skin=rng.below(len(book.looks) + 1))
    return world.spawn(_new_name(world), Entrant(None, look, random_build(book, rng)))


def _new_name(world: TournamentWorld) -> Name:
    return Name(fresh_name(world, world.rules.tournament.names))


def _successor(world: TournamentWorld, master: Entity) -> Entity:
    """A pupil, with the master's ratings and traits and none of their wounds."""
    about, looks = world[Entrant][master], world.rules.book.looks
    others = tuple(each for each in about.build.looks if looks[each].slot != "scales")
    build = replace(about.build, looks=others, ready_made=None, wounds=())
    look = replace(about.look, skin=about.look.skin + 1)
    pupil = world.spawn(_new_name(world), Entrant(about.seat, look, build))
    words = f"{name_of(world, pupil)}, a pupil of {name_of(world, master)}, enters the lists."
    world.emit(Announced(pupil, words))
    return pupil


def _retire(world: TournamentWorld, fighter: Entity) -> None:
    if world[Entrant][fighter].alive:
        world.change(fighter, Entrant, retired=True)
        world.emit(Announced(fighter, f"{name_of(world, fighter)} retires."))


def decide(world: TournamentWorld) -> Rule[None]:
    """One player says whether they go on."""
    interlude = world.fact(Interlude)
    fighter, name = interlude.undecided[0], name_of(world, interlude.undecided[0])
    about, entering = world[Entrant][fighter], interlude.entering
    assert about.seat is not None
    options = [Option(ENTER, NEXT, ENTER_LABEL)] if about.alive else []
    options += [
        Option(SUCCESSOR, NEXT, "Send a pupil"),
        Option(RETIRE, NEXT, "Retire" if about.alive else "Go home"),
    ]
    prompt = f"Will {name} fight again?" if about.alive else f"{name} is dead. Will another come?"
    pick: Pick = yield Choice(about.seat, fighter, NEXT, prompt, tuple(options))
    if pick.id != ENTER:
        _retire(world, fighter)
    if pick.id != RETIRE:
        entering += (fighter if pick.id == ENTER else _successor(world, fighter),)
    world.put(FIGHT, Interlude(interlude.undecided[1:], entering))


def is_worn_out(world: TournamentWorld, fighter: Entity) -> bool:
    wounds = world[Entrant][fighter].build.wounds
    lasting = sum(wound.severity == "permanent" for wound in wounds)
    return lasting >= world.rules.tournament.retire_after


def hold_another(world: TournamentWorld) -> None:
    """The bots' fighters come back if they are fit to."""
    bracket, entering = world.fact(Bracket), list(world.fact(Interlude).entering)
    for fighter in sorted(bracket.seeds):
        about = world[Entrant][fighter]
        heal(world, fighter, *(("minor", "major") if about.alive else ()))
        if is_a_persons(world, fighter):
            continue
        if about.alive and not is_worn_out(world, fighter):
            entering.append(fighter)
        else:
            _retire(world, fighter)
            entering += [] if about.seat is None else [_successor(world, fighter)]
    world.strip(FIGHT, Interlude)
    make_the_draw(world, bracket.number + 1, entering)
