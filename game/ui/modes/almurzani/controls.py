"""The buttons of a duel: their help, and which of them ask first."""

from game.engine.questions import Choice, Option
from game.modes.almurzani.rules import options
from game.modes.almurzani.rules.options import FATE
from game.modes.almurzani.words import HEALING
from game.ui.fight.controls.bar import Action, Bar
from game.ui.widgets.input import Command

_HELP = {
    options.OFFER: "If your opponent agrees, it is a draw. If not, you may still surrender.",
    options.AGREE: "The bout ends in a draw.",
    options.SURRENDER: "You lose, and take no more harm.",
}
_FATES = {
    "unhurt": "They leave the sand with no new wound.",
    "death": "They do not leave the sand.",
    **{str(severity): words for severity, words in HEALING.items()},
}


class AlmurzaniBar(Bar):
    def leaves_a_say(self, choice: Choice) -> bool:
        """The salute has one answer, but is the only time to read the odds: one roll may end it."""
        return True

    def actions(self, choice: Choice) -> list[Action]:
        actions = super().actions(choice)
        # Space also skips animations, so it must never answer for a fighter's life.
        if choice.kind == options.SALUTE:
            return [action._replace(command=Command.PROCEED, chosen=True) for action in actions]
        return actions

    def help_for(self, option: Option) -> str:
        return (_FATES if option.verb == FATE else _HELP).get(option.id, "")

    def warning(self, option: Option) -> str:
        if option.id == options.SURRENDER:
            return "You lose the bout at once, and take no more harm."
        if option.verb == FATE and option.id == "death":
            return "Your opponent dies, and nothing brings them back."
        return ""
