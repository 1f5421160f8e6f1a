from itertools import islice

from game.engine.questions import Course, Pick
from game.storage.transcript import Transcript
from tests.storage.games import recording


def test_a_transcript_that_followed_the_fight_is_the_one_made_at_its_end(tables):
    origin, answers = recording(tables)
    following = Transcript(origin)
    for given in range(len(answers)):
        list(islice(following.follow(answers[:given]), 40))  # often left in the middle of a beat
    assert following.taken > len(answers) / 4
    assert following.finish(answers) == Transcript(origin).finish(answers)


def test_what_can_still_be_undone_is_not_taken(tables):
    origin, answers = recording(tables)
    rolls = [n for n, answer in enumerate(answers, 1) if not isinstance(answer, Pick | Course)]
    roll = next(number for number in rolls if number + 1 not in rolls)
    following = Transcript(origin)
    list(following.follow(answers[: roll + 1]))
    assert following.taken == roll
