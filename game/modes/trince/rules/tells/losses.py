"""The wounds that ending the turn is sure to cost, found by playing its end in a copy."""

from game.board.physics import solve
from game.engine.odds import play_without_dice
from game.modes.trince.arena import alive, everyone
from game.modes.trince.components import Wounds
from game.modes.trince.rules.effects import trigger_all
from game.modes.trince.rules.floor.marks import Sightlines
from game.modes.trince.rules.secrets import without_secrets
from game.modes.trince.rules.tells.landing import land
from game.modes.trince.rules.tells.outlook import landings
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.tells.outlook import Victim


def sure_losses(world: TrinceWorld) -> tuple[Victim, ...]:
    """§11.3, §11.6 To marks and all that they set off, and to what burns or bleeds."""
    after = without_secrets(world)
    for landing in landings(after, Sightlines(after)):
        play_without_dice(land(after, landing), solve)
    play_without_dice(trigger_all(after, "turn_end"), solve)
    present = [who for who in everyone(world) if who in after[Wounds]]
    lost = {who: world[Wounds][who].left - after[Wounds][who].left for who in present}
    return tuple(
        Victim(who, wounds, not alive(after, who)) for who, wounds in lost.items() if wounds > 0
    )
