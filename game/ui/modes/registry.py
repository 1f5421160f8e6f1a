"""Each mode's part of the window."""

from game.ui.fight.part import Part
from game.ui.modes.almurzani.part import PART as ALMURZANI
from game.ui.modes.ott.part import PART as OTT
from game.ui.modes.trince.part import PART as TRINCE
from game.ui.modes.warhammer.part import PART as WARHAMMER

PARTS: dict[str, Part] = {
    "ott": OTT,
    "trince": TRINCE,
    "warhammer": WARHAMMER,
    "almurzani": ALMURZANI,
}
