"""The house rule Growth: a survivor who enters again has points to spend."""

from dataclasses import replace
from typing import NamedTuple

from game.careers.tournament import words
from game.careers.tournament.components import Entrant, Points, is_human
from game.careers.tournament.events import Grew
from game.careers.tournament.rules.bracket import Bracket
from game.careers.tournament.ruleset import TournamentWorld
from game.engine.body import name_of
from game.engine.questions import END, Choice, Option, Pick, Rule
from game.engine.world import Entity
from game.modes.almurzani.fighters import Build
from game.modes.almurzani.tables import FLAWS, RATINGS
from game.modes.almurzani.words import trait_help

GROW = "grow"
RAISE, GAIN, SHED, MEND = "raise", "gain", "shed", "mend"


class Lesson(NamedTuple):
    verb: str
    label: str
    help: str
    cost: int
    build: Build  # after it


def earn(world: TournamentWorld, fighter: Entity) -> None:
    """§6.1 For surviving the tournament that is over, and for the bouts won in it."""
    if rule := world.rules.growth:
        outcomes = world.fact(Bracket).outcomes
        wins = sum(outcome.winner == fighter for outcome in outcomes if outcome.words)
        kept = world[Points].get(fighter, Points(0)).left
        world.put(fighter, Points(kept + rule.points + wins // rule.wins_to_a_point))


def lessons_of(world: TournamentWorld, fighter: Entity) -> dict[str, Lesson]:
    """§6.2 All that they could buy, if they had the points."""
    assert world.rules.growth
    tables, build = world.rules.almurzani, world[Entrant][fighter].build
    lessons: dict[str, Lesson] = {}
    for rating, value in zip(RATINGS, build.ratings, strict=True):
        if value < tables.building.highest_rating:
            label, raised = words.RAISED.format(rating.capitalize(), value + 1), value + 1
            cost, help = tables.building.rating_cost, words.RATING_HELP.format(rating)
            lessons[rating] = Lesson(RAISE, label, help, cost, build.rated(rating, raised))
    kinds = {tables.traits[trait].kind for trait in build.traits}
    for trait, row in tables.traits.items():
        help = trait_help(tables, trait)
        if row.kind in FLAWS and trait in build.traits:
            rid = replace(build, traits=tuple(had for had in build.traits if had != trait))
            label = words.SHED.format(row.name)
            lessons[f"{SHED}:{trait}"] = Lesson(SHED, label, help, abs(row.cost), rid)
        elif row.kind not in (*FLAWS, *kinds):
            richer = replace(build, traits=(*build.traits, trait))
            lessons[f"{GAIN}:{trait}"] = Lesson(GAIN, row.name, help, abs(row.cost), richer)
    if build.wounds:
        label, mended = words.MEND.format(build.wounds[0].words), build.wounds[1:]
        cost = world.rules.growth.mending
        lessons[MEND] = Lesson(MEND, label, words.MEND_HELP, cost, replace(build, wounds=mended))
    return lessons


def _within_reach(world: TournamentWorld, fighter: Entity) -> dict[str, Lesson]:
    lessons, left = lessons_of(world, fighter), world[Points][fighter].left
    return {key: lesson for key, lesson in lessons.items() if lesson.cost <= left}


def next_to_grow(world: TournamentWorld) -> Entity | None:
    """§6.2 Points are spent before the first bout."""
    spending = (fighter for fighter, points in world[Points].items() if not points.put_by)
    return next(spending, None)


def usual_pick(world: TournamentWorld, fighter: Entity) -> str:
    """§6.3 Overcome a wound, or else raise the lowest rating."""
    lessons, build = _within_reach(world, fighter), world[Entrant][fighter].build
    ratings = [rating for rating in RATINGS if rating in lessons]
    return MEND if MEND in lessons else min(ratings, key=build.rating) if ratings else END


def grow(world: TournamentWorld, fighter: Entity) -> Rule[None]:
    """§6.2 One purchase, or an end of them. What is left is kept. §6.3 A rival is not asked."""
    about, left = world[Entrant][fighter], world[Points][fighter].left
    lessons = _within_reach(world, fighter)
    if about.seat is None or not lessons:
        picked = usual_pick(world, fighter)
    else:
        pick: Pick = yield _choice(world, fighter, about.seat)
        picked = pick.id
    if picked == END:
        world.put(fighter, Points(left, put_by=True))
        return
    lesson = lessons[picked]
    world.put(fighter, replace(about, build=lesson.build), Points(left - lesson.cost))
    if is_human(world, fighter):
        world.emit(Grew(fighter, lesson.label))


def _choice(world: TournamentWorld, fighter: Entity, seat: int) -> Choice:
    left, options, barred = world[Points][fighter].left, [], []
    for key, lesson in lessons_of(world, fighter).items():
        option = Option(key, lesson.verb, lesson.label)
        if lesson.cost <= left:
            options.append(option)
        else:
            barred.append(option._replace(refusal=words.TOO_DEAR.format(lesson.cost)))
    options.append(Option(END, END, words.KEEP_THE_REST))
    prompt = words.has_points(name_of(world, fighter), left)
    return Choice(seat, fighter, GROW, prompt, tuple(options), tuple(barred))
