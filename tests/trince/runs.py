"""Takes a Bout through what comes between two waves."""

from game.engine.questions import Choice, Pick
from game.engine.setup import Setup, read_spec
from game.modes.starting import fill_seats
from game.modes.trince.mode import MODE
from game.modes.trince.rules import injuries
from game.modes.trince.rules.between_waves import interval
from game.modes.trince.rules.rivals import releases
from tests.trince.bout import Bout


def bout_of(tables, *house, spec="dwarf", seed=0, **more):
    bout = Bout(tables, read_spec(spec), house, **more)
    setup = Setup("trince", fill_seats(["human"], [read_spec(spec)]), seed, None, frozenset(house))
    bout.world.rules = MODE.rules(tables, setup)
    return bout


def asked(bout):
    """Plays on to the next question between waves, and gives it. None if nothing is due."""
    while interval.is_due(bout.world):
        if isinstance(question := next(interval.play_step(bout.world.copy()), None), Choice):
            return question
        bout.run(interval.play_step(bout.world))
    return None


def answer(bout, option_id):
    assert asked(bout)
    bout.run(interval.play_step(bout.world), picks=[Pick(option_id)])


def at_the_gates(bout, release):
    bout.set(released=release - 1, cleared=release - 1)
    bout.run(releases.release_wave(bout.world))
    return asked(bout)


def slay_all(bout):
    for monster in bout.present:
        bout.run(injuries.hurt(bout.world, monster, 1000, bout.me))
    bout.run(releases.clear_if_won(bout.world))
