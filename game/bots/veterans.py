"""The veteran of each mode and career."""

from game.bots import almurzani, ladder, ott, pits, schools, tournament, warhammer
from game.bots.bot import Bot
from game.bots.trince import plans as trince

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
