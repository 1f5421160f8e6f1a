"""Each mode by its id."""

from game.modes.almurzani.mode import MODE as ALMURZANI
from game.modes.mode import Mode
from game.modes.ott.mode import MODE as OTT
from game.modes.trince.mode import MODE as TRINCE
from game.modes.warhammer.mode import MODE as WARHAMMER

MODES: dict[str, Mode] = {mode.id: mode for mode in (OTT, TRINCE, WARHAMMER, ALMURZANI)}
