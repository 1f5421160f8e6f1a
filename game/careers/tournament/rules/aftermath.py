"""What a bout or a bye leaves behind: a place in the bracket, wounds, and a line of story."""

from dataclasses import replace

from game.careers.stories import Entry
from game.careers.tournament.components import Agreement, Entrant, Tally, TournamentWorld, heal
from game.careers.tournament.rules.bracket import Bracket, Outcome, Pairing
from game.content.faults import listed
from game.engine.body import name_of
from game.engine.events import Announced
from game.engine.questions import Fought
from game.engine.rules import Result, Round
from game.engine.world import FIGHT, Entity
from game.modes.almurzani.components import Beaten, Slain, Wounds, duellists
from game.modes.almurzani.fighters import Wound

# How the news tells each ending, then the winner's story, then the loser's.
_TELLINGS = {
    "victory": ("{won} beats {lost}.", "Beat {lost}.", "Lost to {won}."),
    "major_victory": ("{won} crushes {lost}.", "Crushed {lost}.", "Was crushed by {won}."),
    "surrender": ("{lost} yields to {won}.", "Made {lost} yield.", "Yielded to {won}."),
    "slain": ("{won} slays {lost}.", "Slew {lost}.", "Was slain by {won}."),
    "both_slain": (
        "{won} and {lost} kill each other.",
        "Died with {lost}, blow for blow.",
        "Died with {won}, blow for blow.",
    ),
    "called_off": (
        "The judges part {won} and {lost}, and give it to {won}.",
        "Was given the bout against {lost}.",
        "Lost to {won} on the judges’ word.",
    ),
}
_MOST_TOLD = 3  # wounds in one line of a story


def pass_by(world: TournamentWorld, pairing: Pairing, present: list[Entity]) -> None:
    """A pairing with a gap in it. The rest counts as a bout, for healing."""
    _record(world, Outcome(present[0] if present else None))
    for fighter in present:
        heal(world, fighter, "minor")
        world.emit(Announced(fighter, f"{pairing.title}: {name_of(world, fighter)} has a bye."))


def reckon(world: TournamentWorld, pairing: Pairing, pair: list[Entity], fought: Fought) -> None:
    bout, result = fought.world, fought.world.fact(Result)
    on_sand = dict(zip(pair, duellists(bout), strict=True))
    dead = [each for each in pair if on_sand[each] in bout[Slain]]
    won, lost = pair[::-1] if result.winners == (1,) else pair
    if dead:
        ending = "slain" if len(dead) == 1 else "both_slain"
    else:
        ending = "called_off" if result.capped else bout[Beaten][on_sand[lost]].by
    names = {"won": name_of(world, won), "lost": name_of(world, lost)}
    news, *stories = (words.format_map(names) for words in _TELLINGS[ending])
    title = f"Almurzani {world.fact(Bracket).number}: {pairing.title}"
    for fighter, foe, story in zip((won, lost), (lost, won), stories, strict=True):
        taken = bout[Wounds][on_sand[fighter]].taken
        # The minor wounds that were carried in have now had their one more bout.
        heal(world, fighter, "minor")
        build = world[Entrant][fighter].build
        build = replace(build, wounds=(*build.wounds, *taken))
        world.change(fighter, Entrant, build=build, alive=fighter not in dead)
        world.spawn(
            Entry(
                fighter,
                title,
                story if fighter in dead else f"{story} {_hurts(taken)}",
                won=fighter == won and fighter not in dead,
                kills=(name_of(world, foe),) if foe in dead else (),
                scars=tuple(each.words for each in taken if each.severity == "permanent"),
                replay=fought.replay,
            )
        )
    world.put(FIGHT, Round(world.fact(Round).number + 1), Agreement())
    world.change(FIGHT, Tally, capped=world.fact(Tally).capped or result.capped)
    _record(world, Outcome(None if won in dead else won, None if lost in dead else lost, news))
    world.emit(Announced(won, f"{pairing.title}: {news}"))


def _hurts(taken: tuple[Wound, ...]) -> str:
    worst = sorted(taken, key=lambda wound: ("permanent", "major", "minor").index(wound.severity))
    return f"Took {listed([each.words for each in worst[:_MOST_TOLD]]) or 'no wound'}."


def _record(world: TournamentWorld, outcome: Outcome) -> None:
    world.change(FIGHT, Bracket, outcomes=(*world.fact(Bracket).outcomes, outcome))
