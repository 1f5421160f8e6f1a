"""A bout or a bye, and what it leaves: a place in the bracket, wounds, and a line of story."""

from collections.abc import Sequence
from dataclasses import replace

from game.careers.results import fighters_in, winner_of
from game.careers.stories import Entry
from game.careers.tournament import words
from game.careers.tournament.components import Agreement, Camped, Entrant, Tally
from game.careers.tournament.events import BoutDecided, ByeGiven
from game.careers.tournament.rules import mercy
from game.careers.tournament.rules.bracket import Bracket, Outcome, Pairing
from game.careers.tournament.rules.form import form_of
from game.careers.tournament.ruleset import TournamentWorld
from game.engine.body import name_of
from game.engine.questions import Bout, CareerRule, Fought
from game.engine.rules import Result, Round
from game.engine.setup import Seat
from game.engine.world import FIGHT, Entity
from game.modes.almurzani.components import Beaten, Fate, Picks, Slain, Wounds
from game.modes.almurzani.fighters import Wound, spec_of
from game.modes.almurzani.history import Seen
from game.modes.almurzani.ruleset import AGREED_STOPS


def next_fighters(world: TournamentWorld) -> list[Entity]:
    """§1.3 Who has come for the pairing that is due. The lower seat is first, and rivals last."""
    bracket, last = world.fact(Bracket), len(world.rules.setup.seats)
    seats = {fighter: world[Entrant][fighter].seat for fighter in bracket.seeds}
    present = bracket.present(bracket.due) if bracket.due else []
    return sorted(present, key=lambda fighter: last if (seat := seats[fighter]) is None else seat)


def seat_for(
    world: TournamentWorld, fighter: Entity, side: int = 0, foe: Entity | None = None
) -> Seat:
    """§2.1 A fighter brings their wounds."""
    changes = bool(world.rules.camp or world.rules.growth)
    spec = spec_of(world.rules.almurzani, form_of(world, fighter, foe), still_renowned=changes)
    return world.rules.seat(world, fighter, side, world[Entrant][fighter].look, spec)


def give_bye(world: TournamentWorld, pairing: Pairing, present: list[Entity]) -> None:
    """§1.4 A pairing with a gap in it. §2.2 It counts as a bout for healing."""
    world.put(FIGHT, world.fact(Bracket).with_outcome(Outcome(present[0] if present else None)))
    for fighter in present:
        _carry_wounds(world, fighter, taken=())
        world.emit(ByeGiven(fighter, pairing.title))


def bout_between(world: TournamentWorld, pair: Sequence[Entity], title: str) -> Bout:
    """§1.1, §1.2 An Almurzani bout, §1.5 with no agreed stops."""
    seats = [seat_for(world, fighter, side, pair[1 - side]) for side, fighter in enumerate(pair)]
    bout = world.rules.bout(world, seats, title, pair)
    return bout._replace(setup=replace(bout.setup, switched_off=frozenset({AGREED_STOPS})))


def fight(world: TournamentWorld, pairing: Pairing, pair: list[Entity]) -> CareerRule[None]:
    """§1.1 The pairing that is due."""
    fought: Fought = yield bout_between(world, pair, pairing.title)
    _record(world, pairing, pair, fought)


def _record(world: TournamentWorld, pairing: Pairing, pair: list[Entity], fought: Fought) -> None:
    """§1.4 The dead drop out. §1.5 A bout that is called off goes to the fighter on the left."""
    bout, in_bout, bracket = fought.world, fighters_in(fought, pair), world.fact(Bracket)
    called_off = bout.fact(Result).capped
    dead = [fighter for fighter in pair if in_bout[fighter] in bout[Slain]]
    won, lost = pair[::-1] if winner_of(fought, pair) == pair[1] else pair
    ending: words.Ending
    if dead:
        ending = "slain" if len(dead) == 1 else "both_slain"
    else:
        ending = "called_off" if called_off else bout[Beaten][in_bout[lost]].by
    news, *stories = words.report(ending, name_of(world, won), name_of(world, lost))
    for fighter, foe, story in zip((won, lost), (lost, won), stories, strict=True):
        taken, alive = bout[Wounds][in_bout[fighter]].taken, fighter not in dead
        _carry_wounds(world, fighter, taken)
        _remember(world, fighter, bout[Picks].get(in_bout[fighter], Picks()).seen)
        world.put(fighter, replace(world[Entrant][fighter], alive=alive))
        world.spawn(
            Entry(
                fighter,
                words.STORY_TITLE.format(number=bracket.number, pairing=pairing.title),
                words.with_wounds(story, taken) if alive else story,
                won=fighter == won and alive,
                kills=(name_of(world, foe),) if foe in dead else (),
                scars=tuple(wound.words for wound in taken if wound.severity == "permanent"),
                replay=fought.replay,
            )
        )
    if called_off:
        world.put(FIGHT, replace(world.fact(Tally), capped=True))
    outcome = Outcome(None if won in dead else won, None if lost in dead else lost, news)
    world.put(FIGHT, Round(world.fact(Round).number + 1), Agreement())
    world.put(FIGHT, bracket.with_outcome(outcome))
    world.strip_all(Camped)
    world.emit(BoutDecided(won, lost, pairing.title, ending))
    fate = bout[Fate].get(in_bout[lost])
    mercy.judge(world, won, lost, fate.harm if fate else None)


def _remember(world: TournamentWorld, fighter: Entity, picks: tuple[Seen, ...]) -> None:
    """§1.8 Everyone knows a fighter's latest picks."""
    about, most = world[Entrant][fighter], world.rules.almurzani.breath.remembered
    seen = about.build.history.seen + picks
    history = about.build.history._replace(seen=seen[max(0, len(seen) - most) :])
    world.put(fighter, replace(about, build=replace(about.build, history=history)))


def _carry_wounds(world: TournamentWorld, fighter: Entity, taken: tuple[Wound, ...]) -> None:
    """§2.1 The minor wounds that were carried in have now had their one more bout."""
    about = world[Entrant][fighter]
    lasting = [wound for wound in about.build.wounds if wound.severity != "minor"]
    world.put(fighter, replace(about, build=replace(about.build, wounds=(*lasting, *taken))))
