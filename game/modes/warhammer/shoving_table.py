"""The shape of `rules/warhammer/shoving.yaml`."""

from game.content.schema import Row, Settings
from game.modes.warhammer.modifiers import Amount


class Shoving(Row):
    charging: Amount
    """Added to the roll of a shover who has charged this round."""
    helpless: Amount
    """Added to the roll of a foe who is stunned, knocked down or in a net."""
    braced: Amount
    """Added to the roll of any other foe."""
    off_balance: Amount
    """Added to rolls to hit and to wound a shover who has lost, until the round ends."""
    missed_turn: Amount
    """Added to the next roll for initiative of one who has had no turn."""
    slam: Amount
    """Added to the shover's S, for the hit on a foe whom a wall or a pillar stops."""


SHOVING = Settings("warhammer/shoving", Shoving)
