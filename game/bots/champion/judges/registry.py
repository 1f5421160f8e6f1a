"""The games that have a judge of their own. Any other mode is played out to its end."""

from game.bots.champion.judges.ladder import LadderJudge
from game.bots.champion.judges.ott import OttJudge
from game.bots.champion.judges.schools import SchoolsJudge
from game.bots.champion.judges.trince import TrinceJudge
from game.bots.champion.judges.warhammer import WarhammerJudge
from game.bots.common.judge import Judge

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
