"""Pointing at squares and monsters, and the buttons of a warrior's turn."""

from functools import partial

from pygame import FRect

from game.engine.events import signed
from game.engine.questions import ANYWHERE, END, Choice, Option
from game.engine.scene import Scene
from game.engine.world import FIGHT, Entity
from game.modes.trince.rules.attack import Style
from game.modes.trince.rules.ending import OFFER
from game.modes.trince.rules.options import CALL, RETIRE, TURN, entry_of
from game.modes.trince.ruleset import Ruleset
from game.modes.trince.scene import TrinceScene
from game.ui.fight.controls.aiming import Aiming, Tool
from game.ui.fight.controls.bar import Action, Bar
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred

_BY_POINTING = ("attack", "approach", "fetch")
_KEYED_SHOWS = 2  # more would take the digits of the belt


def trince_scene(scene: Scene) -> TrinceScene:
    assert isinstance(scene, TrinceScene)
    return scene


def options_of(choice: Choice, key: str) -> list[Option]:
    """The options of one way of acting, such as `cast:bolt`, the allowed ones first."""
    return [
        option
        for option in (*choice.options, *choice.barred)
        if f"{option.id}:".startswith(f"{key}:")
    ]


def tool_for(key: str) -> Tool:
    return Tool(key, FIGHT)


class TrinceAiming(Aiming):
    pointed_at: Entity | None = None

    def options_on(self, choice: Choice, target: Entity) -> list[Option]:
        if self.tool:
            return [
                option for option in options_of(choice, self.tool.verb) if option.target == target
            ]
        options = (*choice.options, *choice.barred)
        return [
            option for option in options if option.target == target and option.verb in _BY_POINTING
        ]

    def sense(self, gui: Gui, area: FRect, choice: Choice | None) -> Entity | None:
        self.pointed_at = super().sense(gui, area, choice)
        pick = self.intent.pick
        walking = pick and pick.id == ANYWHERE and self.session.asked
        if pick and walking and (risks := self.session.forecast(pick)):
            beside = centred((150, 90), self.view.spot(gui, self.intent.path[-1]))
            gui.show(Card(risks.title, risks.notes), beside)
        return self.pointed_at


class TrinceBar(Bar):
    """The same buttons stand in the same places every turn, so that their keys can be learnt."""

    def warning(self, option: Option) -> str:
        if option.verb != RETIRE:
            return ""
        purse = trince_scene(self.aiming.view.stage.scene).meter.purse
        return f"The run ends, with a purse of {purse} gold."

    def actions(self, choice: Choice) -> list[Action]:
        usual = super().actions(choice)
        if choice.kind == OFFER:
            # Space, pressed to hurry the end of a run along, must not turn the offer down.
            return [action._replace(command=None) for action in usual]
        if choice.kind != TURN:
            return usual
        ruleset = self.session.rules
        assert isinstance(ruleset, Ruleset)
        actions = [self._style(choice, ruleset, style) for style in Style]
        for number, (show_id, show) in enumerate(ruleset.shows.items()):
            action = self._deed(choice, f"show:{show_id}")._replace(help=show.help)
            actions.append(action if number < _KEYED_SHOWS else action._replace(digit=0))
        for option in choice.options:
            if option.verb in ("retreat", CALL):
                actions.append(self._action(option))
            elif option.verb == RETIRE:
                actions.append(self._action(option)._replace(help=self.warning(option), digit=0))
        undo = [action for action in usual if action.key == "undo"]
        done = all(option.verb not in _BY_POINTING for option in choice.options)
        end = [action._replace(chosen=done) for action in usual if action.key == END]
        return actions + undo + end

    def _style(self, choice: Choice, ruleset: Ruleset, style: Style) -> Action:
        arena, crowd, aiming = ruleset.arena, ruleset.crowd, self.aiming
        help = {
            Style.ATTACK: "Click a monster to go up to it and strike once.",
            Style.FLOURISH: f"An attack at {signed(arena.flourish_to_hit)} to hit. The crowd gives"
            f" {signed(crowd.flourish_kill)} for a kill, and {signed(-crowd.flourish_miss)} for a"
            " miss.",
            Style.DISARM: f"An attack at {signed(arena.disarm_to_hit)} to hit that does no damage."
            f" {ruleset.effects[arena.disarm_effect].help}",
        }[style]
        options = options_of(choice, style)
        refusal = options[0].refusal if options else "There is no monster to attack."
        if style is Style.ATTACK:
            chosen, do = aiming.tool is None and not refusal, aiming.reset
        else:
            chosen, do = aiming.tool == tool_for(style), partial(aiming.take_up, tool_for(style))
        return Action(style, style.capitalize(), do, chosen, refusal, help)

    def _deed(self, choice: Choice, key: str) -> Action:
        option = options_of(choice, key)[0]
        if option.target is None:
            return self._action(option)
        label, chosen = entry_of(option).capitalize(), self.aiming.tool == tool_for(key)
        return Action(
            key, label, partial(self.aiming.take_up, tool_for(key)), chosen, option.refusal
        )
