"""Who enters a tournament: the draw, and the choice to come back for another."""

from dataclasses import replace

from game.careers.stories import fresh_name
from game.careers.tournament import words
from game.careers.tournament.components import BetweenTournaments, Entrant, Trained, is_human
from game.careers.tournament.events import LotsDrawn, PupilEntered, Retired
from game.careers.tournament.rules import growth
from game.careers.tournament.rules.bracket import Bracket
from game.careers.tournament.ruleset import TournamentWorld
from game.engine.appearance import Look
from game.engine.body import Name, name_of
from game.engine.dice import Rng
from game.engine.questions import Choice, Option, Pick, Rule
from game.engine.world import FIGHT, Entity
from game.modes.almurzani.fighters import read_spec, ready_made
from game.modes.almurzani.history import NO_HISTORY
from game.modes.almurzani.rules.building import random_build

NEXT = "next_tournament"
ENTER, SUCCESSOR, RETIRE = "enter", "successor", "retire"


def make_the_draw(world: TournamentWorld, number: int, entering: list[Entity]) -> None:
    """§1.3 Rivals fill the field, and everyone's place is drawn by lot."""
    rng = Rng.of("draw", world.rules.setup.seed, number)
    vacancies = world.rules.field_size - len(entering)
    entering = entering + [_new_rival(world, rng) for _ in range(vacancies)]
    for fighter in entering:
        about = world[Entrant][fighter]
        world.put(fighter, replace(about, tournaments=about.tournaments + 1))
    seeds = tuple(entering.pop(rng.below(len(entering))) for _ in range(len(entering)))
    world.put(FIGHT, Bracket(number, seeds))
    world.emit(LotsDrawn(FIGHT, len(seeds), number))


def _new_rival(world: TournamentWorld, rng: Rng) -> Entity:
    """A fighter of renown, while they last."""
    tables, names = world.rules.almurzani, {name.text for name in world[Name].values()}
    seen = {entrant.build.ready_made for entrant in world[Entrant].values()}
    for renowned, row in tables.fighters.items():
        if renowned not in seen and row.name not in names:
            return world.spawn(Name(row.name), Entrant(None, Look(), ready_made(tables, renowned)))
    look = Look(skin=rng.below(len(tables.looks) + 1))
    return world.spawn(_new_name(world), Entrant(None, look, random_build(tables, rng)))


def _new_name(world: TournamentWorld) -> Name:
    return Name(fresh_name(world, world.rules.tournament.names))


def _new_pupil(world: TournamentWorld, master: Entity) -> Entity:
    """§3.2 A pupil has the master's ratings and traits, but no wounds, §6.4 and no growth."""
    about, looks = world[Entrant][master], world.rules.almurzani.looks
    build = about.build
    if world.rules.growth and about.seat is not None:
        build = read_spec(world.rules.almurzani, world.rules.setup.seats[about.seat].spec)
    others = tuple(look for look in build.looks if looks[look].slot != "scales")
    build = replace(build, looks=others, ready_made=None, wounds=(), history=NO_HISTORY)
    look = replace(about.look, skin=about.look.skin + 1)
    pupil = world.spawn(_new_name(world), Entrant(about.seat, look, build))
    world.emit(PupilEntered(pupil, master))
    return pupil


def _retire(world: TournamentWorld, fighter: Entity) -> None:
    if (about := world[Entrant][fighter]).alive:
        world.put(fighter, replace(about, retired=True))
        world.emit(Retired(fighter))


def decide(world: TournamentWorld) -> Rule[None]:
    """§3.1 A survivor may enter again, §3.2 or a pupil instead."""
    between = world.fact(BetweenTournaments)
    fighter, entering = between.undecided[0], between.entering
    about = world[Entrant][fighter]
    assert about.seat is not None
    options = [Option(ENTER, NEXT, words.ENTER)] if about.alive else []
    options += [
        Option(SUCCESSOR, NEXT, words.SEND_PUPIL),
        Option(RETIRE, NEXT, words.RETIRE if about.alive else words.GO_HOME),
    ]
    question = words.FIGHT_AGAIN if about.alive else words.ANOTHER_TO_COME
    prompt = question.format(name_of(world, fighter))
    pick: Pick = yield Choice(about.seat, fighter, NEXT, prompt, tuple(options))
    if pick.id != ENTER:
        _retire(world, fighter)
    if pick.id != RETIRE:
        entering += (fighter if pick.id == ENTER else _new_pupil(world, fighter),)
    world.put(FIGHT, BetweenTournaments(between.undecided[1:], entering))


def is_worn_out(world: TournamentWorld, fighter: Entity) -> bool:
    """§3.3 With so many permanent wounds, a bot's fighter does not come back."""
    wounds = world[Entrant][fighter].build.wounds
    permanent = sum(wound.severity == "permanent" for wound in wounds)
    return permanent >= world.rules.tournament.retire_after


def hold_another(world: TournamentWorld) -> None:
    """§3.1, almurzani §4.3 Only permanent wounds stay. §3.3 Bots' fighters come back if fit."""
    bracket, entering = world.fact(Bracket), list(world.fact(BetweenTournaments).entering)
    for fighter in sorted(bracket.seeds):
        about = world[Entrant][fighter]
        if about.alive:
            wounds = tuple(wound for wound in about.build.wounds if wound.severity == "permanent")
            world.put(fighter, replace(about, build=replace(about.build, wounds=wounds)))
        if is_human(world, fighter):
            continue
        if about.alive and not is_worn_out(world, fighter):
            entering.append(fighter)
        else:
            _retire(world, fighter)
            if about.seat is not None:
                entering.append(_new_pupil(world, fighter))
    for fighter in entering:
        if fighter in bracket.seeds:
            growth.earn(world, fighter)
    world.strip_all(Trained)
    world.strip(FIGHT, BetweenTournaments)
    make_the_draw(world, bracket.number + 1, entering)
