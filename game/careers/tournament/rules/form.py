"""A fighter as they come to a bout, with all that the house rules have added."""

from game.careers.tournament import words
from game.careers.tournament.components import Camped, Reputation, Scouted, Trained
from game.careers.tournament.rules.agreements import build_for_bout
from game.careers.tournament.ruleset import TournamentWorld
from game.engine.dice import Rng
from game.engine.values import replace
from game.engine.world import Entity
from game.modes.almurzani.fighters import Build
from game.modes.almurzani.history import Mark
from game.modes.almurzani.rules.habits import habit_for
from game.modes.almurzani.rules.modifiers import lead_between

REST, SCOUT = "rest", "scout"


def form_of(world: TournamentWorld, fighter: Entity, foe: Entity | None = None) -> Build:
    """§4.2 to §4.4, §5.1, §5.2 With no foe, it lacks what holds only against one."""
    rules, build = world.rules, build_for_bout(world, fighter)
    for rating in world[Trained].get(fighter, Trained()).ratings:
        highest = rules.almurzani.building.highest_rating
        build = build.rated(rating, min(build.rating(rating) + 1, highest))
    spent = world[Camped].get(fighter, Camped("")).spent
    name, mercy = world[Reputation].get(fighter, Reputation()), rules.mercy
    earned = [words.SCOUTED] if spent == SCOUT else []
    if mercy:
        earned += [words.FAVOUR] * mercy.favour if name.favoured else []
        earned += [words.GRUDGE] * mercy.grudge if foe in name.spared_by else []
        earned += [words.DREAD] * mercy.dread if name.slayer else []
    marks: dict[Mark, bool] = {
        "rested": spent == REST,
        "scout": foe in world[Scouted].get(fighter, Scouted()).foes,
        "judged": mercy is not None,
        "slayer": name.slayer,
    }
    history = build.history._replace(
        habit=_habit(world, fighter, build),
        earned=(*build.history.earned, *earned),
        marks=(*build.history.marks, *[mark for mark, holds in marks.items() if holds]),
    )
    return replace(build, history=history)


def _habit(world: TournamentWorld, fighter: Entity, build: Build) -> str | None:
    """§1.8 It lasts for life. It comes from the seed, so that the world holds no secret."""
    rules = world.rules
    if not rules.with_breath:
        return None
    rng = Rng.of("habit", rules.setup.seed, fighter)
    return habit_for(rules.almurzani, build, rules.player_of(world, fighter), rng)


def lead_over(world: TournamentWorld, fighter: Entity, foe: Entity) -> int:
    """§1.1 By how much their modifier would be higher, if the two met now."""
    builds = form_of(world, fighter, foe), form_of(world, foe, fighter)
    return lead_between(world.rules.almurzani, *builds)
