"""Each game's own bot code: its veteran, and the judge that the champion searches with."""

from game.bots.almurzani import veteran as almurzani
from game.bots.bot import Bot
from game.bots.common.judge import Judge
from game.bots.ladder import veteran as ladder
from game.bots.ladder.judge import LadderJudge
from game.bots.ott import veteran as ott
from game.bots.ott.judge import OttJudge
from game.bots.pits import veteran as pits
from game.bots.schools import veteran as schools
from game.bots.schools.judge import SchoolsJudge
from game.bots.tournament import veteran as tournament
from game.bots.trince import veteran as trince
from game.bots.trince.judge import TrinceJudge
from game.bots.warhammer import veteran as warhammer
from game.bots.warhammer.judge import WarhammerJudge

VETERANS: dict[str, Bot] = {
    "ott": ott.veteran,
    "warhammer": warhammer.veteran,
    "trince": trince.veteran,
    "almurzani": almurzani.veteran,
    "ladder": ladder.veteran,
    "pits": pits.veteran,
    "tournament": tournament.veteran,
    "schools": schools.veteran,
}

# A game needs no judge. Without one, the champion plays each trial out to the end.
_JUDGES = {
    "ott": OttJudge(),
    "warhammer": WarhammerJudge(),
    "trince": TrinceJudge(),
    "ladder": LadderJudge(),
    "schools": SchoolsJudge(),
}
_BY_THE_RESULT = Judge()


def judge_of(game: str) -> Judge:
    return _JUDGES.get(game, _BY_THE_RESULT)
