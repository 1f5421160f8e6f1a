"""Each game's own bot code: its brute, its veteran, and the champion's judge."""

from collections.abc import Callable
from typing import Any

from game.bots.almurzani import champion as almurzani_champion
from game.bots.almurzani import veteran as almurzani
from game.bots.bot import Bot
from game.bots.common.beasts import minding_beasts
from game.bots.common.judge import Judge
from game.bots.common.scenario_goals import minding_the_goal
from game.bots.common.spectacle.duel import Duel
from game.bots.common.spectacle.habits import playing_spectacle
from game.bots.ladder import veteran as ladder
from game.bots.ladder.brute import brute as ladder_brute
from game.bots.ladder.judge import LadderJudge
from game.bots.ott import veteran as ott
from game.bots.ott.brute import brute as ott_brute
from game.bots.ott.judge import OttJudge
from game.bots.ott.spectacle import OttDuel
from game.bots.pits import champion as pits_champion
from game.bots.pits import veteran as pits
from game.bots.schools import champion as schools_champion
from game.bots.schools import veteran as schools
from game.bots.schools.judge import SchoolsJudge
from game.bots.series import veteran as series
from game.bots.series.judge import SeriesJudge
from game.bots.tournament import champion as tournament_champion
from game.bots.tournament import veteran as tournament
from game.bots.trince import by_house_rules as trince
from game.bots.trince.brute import brute as trince_brute
from game.bots.trince.judge import TrinceJudge
from game.bots.warhammer import veteran as warhammer
from game.bots.warhammer.brute import brute as warhammer_brute
from game.bots.warhammer.judge import WarhammerJudge
from game.bots.warhammer.spectacle import WarhammerDuel
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import Pick

# Of the modes that have Spectacle: what its tactics ask of each, and its veteran without them.
DUELS: dict[str, type[Duel]] = {"ott": OttDuel, "warhammer": WarhammerDuel}
AS_WRITTEN: dict[str, Bot] = {
    "ott": minding_the_goal(minding_beasts(ott.veteran)),
    "warhammer": minding_the_goal(minding_beasts(warhammer.veteran)),
}

VETERANS: dict[str, Bot] = {
    **{mode: playing_spectacle(bot, DUELS[mode]) for mode, bot in AS_WRITTEN.items()},
    "trince": trince.veteran,
    "almurzani": almurzani.veteran,
    "ladder": ladder.veteran,
    "pits": pits.veteran,
    "tournament": tournament.veteran,
    "schools": schools.veteran,
    "ott_series": series.veteran,
    "warhammer_series": series.veteran,
}

# Where a game has none, its brute takes the first of anything offered.
BRUTES: dict[str, Bot] = {
    "ott": ott_brute,
    "warhammer": warhammer_brute,
    "trince": trince_brute,
    "ladder": ladder_brute,
}

# The champion's own way with Choices that no search can settle. None leaves one to the search.
PLANS: dict[str, Callable[[View[Any], Rng], Pick | None]] = {
    "almurzani": almurzani_champion.plan,
    "pits": pits_champion.plan,
    "schools": schools_champion.plan,
    "tournament": tournament_champion.plan,
}

# A game needs no judge. Without one, the champion plays each trial out to the end.
_JUDGES = {
    "ott": OttJudge(),
    "warhammer": WarhammerJudge(),
    "trince": TrinceJudge(),
    "ladder": LadderJudge(),
    "schools": SchoolsJudge(),
    "ott_series": SeriesJudge(),
    "warhammer_series": SeriesJudge(),
}
_BY_THE_RESULT = Judge()


def judge_of(game: str) -> Judge:
    return _JUDGES.get(game, _BY_THE_RESULT)
