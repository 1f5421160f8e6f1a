"""The house rule Camp: before a bout, each fighter rests, trains or scouts."""

from dataclasses import replace

from game.careers.tournament import words
from game.careers.tournament.components import Camped, Entrant, Scouted, Trained, is_human
from game.careers.tournament.events import Rested, ScoutedFoe, TrainedRating
from game.careers.tournament.rules.form import REST, SCOUT, form_of
from game.careers.tournament.ruleset import TournamentWorld
from game.engine.body import name_of
from game.engine.questions import Choice, Option, Pick, Rule
from game.engine.world import Entity, Event
from game.modes.almurzani.tables import RATINGS, Rating

CAMP, TRAIN = "camp", "train"
_RATINGS: dict[str, Rating] = {rating: rating for rating in RATINGS}


def next_to_camp(world: TournamentWorld, pair: list[Entity]) -> Entity | None:
    """§4.1 Rivals go first, then bots, then people."""
    waiting = [fighter for fighter in pair[::-1] if fighter not in world[Camped]]
    waiting.sort(key=lambda fighter: is_human(world, fighter))
    return waiting[0] if waiting and world.rules.camp else None


def options_of(world: TournamentWorld, fighter: Entity) -> list[Option]:
    """§4.1, §4.3 A rating cannot be trained past the highest."""
    assert world.rules.camp
    build, highest = form_of(world, fighter), world.rules.almurzani.building.highest_rating
    training = [
        Option(
            rating,
            TRAIN,
            words.TRAIN.format(rating),
            refusal=words.AT_ITS_HIGHEST if build.rating(rating) >= highest else "",
        )
        for rating in dict.fromkeys(world.rules.camp.trains)
    ]
    return [Option(REST, REST, words.REST), Option(SCOUT, SCOUT, words.SCOUT), *training]


def usual_pick(world: TournamentWorld, fighter: Entity) -> str:
    """§4.5 Rest with a major wound, or else train the lowest rating, or else scout."""
    build = form_of(world, fighter)
    if any(wound.severity == "major" for wound in build.wounds):
        return REST
    options = [option for option in options_of(world, fighter) if not option.refusal]
    ratings = [_RATINGS[option.id] for option in options if option.verb == TRAIN]
    return min(ratings, key=build.rating) if ratings else SCOUT


def make_camp(world: TournamentWorld, fighter: Entity, pair: list[Entity]) -> Rule[None]:
    """§4.1 A seat is asked. §4.5 A rival is not."""
    foe, seat = pair[pair[0] == fighter], world[Entrant][fighter].seat
    if seat is None:
        picked = usual_pick(world, fighter)
    else:
        listed = options_of(world, fighter)
        pick: Pick = yield Choice(
            seat,
            fighter,
            CAMP,
            words.BEFORE_THE_BOUT.format(name_of(world, fighter), name_of(world, foe)),
            tuple(option for option in listed if not option.refusal),
            tuple(option for option in listed if option.refusal),
            against=foe,
        )
        picked = pick.id
    news = spend(world, fighter, foe, picked)
    if any(is_human(world, present) for present in pair):  # the rest would crowd the news
        world.emit(news)


def spend(world: TournamentWorld, fighter: Entity, foe: Entity, picked: str) -> Event:
    """§4.2 Rest, §4.3 train or §4.4 scout. Gives the news of it."""
    assert world.rules.camp
    world.put(fighter, Camped(picked))
    if picked == SCOUT:
        world.put(fighter, Scouted((*world[Scouted].get(fighter, Scouted()).foes, foe)))
        return ScoutedFoe(fighter, foe)
    if picked == REST:
        about = world[Entrant][fighter]
        majors = [wound for wound in about.build.wounds if wound.severity == "major"]
        left = [wound for wound in about.build.wounds if wound.severity == "permanent"]
        left += majors[world.rules.camp.heals :]
        world.put(fighter, replace(about, build=replace(about.build, wounds=tuple(left))))
        return Rested(fighter)
    trained = world[Trained].get(fighter, Trained())
    world.put(fighter, Trained((*trained.ratings, _RATINGS[picked])))
    return TrainedRating(fighter, picked)


def after(world: TournamentWorld, fighter: Entity, foe: Entity, picked: str) -> TournamentWorld:
    """§4.1 The world as this pick would leave it."""
    world = world.copy()
    spend(world, fighter, foe, picked)
    return world
