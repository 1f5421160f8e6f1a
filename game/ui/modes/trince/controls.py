"""The buttons of a warrior's turn."""

from functools import partial

from game.engine.events import counted, signed
from game.engine.questions import END, Choice, Option, Pick
from game.modes.trince import words
from game.modes.trince.rules.attack import Style
from game.modes.trince.rules.options import CALL, RETIRE, SHOVE, TURN, entry_of
from game.modes.trince.rules.run.spending import AVERT, ENDURE
from game.modes.trince.ruleset import Ruleset
from game.ui.fight.controls.bar import Action, Bar, Order
from game.ui.fight.running.session import ASK
from game.ui.modes.trince.aiming import BY_POINTING, options_of, tool_for, trince_scene
from game.ui.modes.trince.sand.intents import toll_on

AVERTING = Order(
    AVERT,
    "Bad events",
    {ASK: "Ask", ENDURE: "Endure", AVERT: "Avert"},
    {
        ASK: "When you have the points to turn a bad event aside, play waits for you.",
        ENDURE: "Keep the crowd’s points, and take what it sends.",
        AVERT: "Spend the crowd’s points to turn each bad event aside, while you have enough.",
    },
)
_NO_RETREAT = "No square that you can reach is further from the monsters."
_FATAL = "If you stay here, you will fall for certain."
_VICTORY = "Victory! Retire with your purse, or fight on."
_KEYED = 5  # buttons before those that come and go; more would take the digits of the belt


class TrinceBar(Bar):
    """The same buttons stand in the same places every turn, so that their keys can be learnt."""

    def warning(self, option: Option) -> str:
        scene = trince_scene(self.aiming.view.stage.scene)
        if option.verb == RETIRE:
            return f"The run ends, with a purse of {scene.meter.purse} gold."
        choice = self.session.asked
        if option.id != END or choice is None or choice.kind != TURN:
            return ""
        # Space also skips an animation, and one press too many must not end a run.
        may_act = choice.roaming or len(choice.options) > 1
        return _FATAL if may_act and toll_on(scene.warrior, scene, scene).fatal else ""

    def actions(self, choice: Choice) -> list[Action]:
        usual = super().actions(choice)
        if choice.kind != TURN:
            return usual
        ruleset = self.session.rules
        assert isinstance(ruleset, Ruleset)
        actions = [self._style(choice, ruleset, style) for style in Style]
        if ruleset.footwork:
            actions.insert(1, self._shove(choice))
        for show_id, show in ruleset.shows.items():
            action = self._deed(choice, f"show:{show_id}")._replace(help=show.help)
            actions.append(action if len(actions) < _KEYED else action._replace(digit=0))
        if not choice.option(Pick(RETIRE)):
            actions.append(self._retreat(choice)._replace(digit=_KEYED + 1))
        for option in choice.options:
            if option.verb == CALL:
                lit = self._should_call(choice)
                actions.append(self._action(option)._replace(chosen=lit, digit=_KEYED + 2))
            elif option.verb == RETIRE:
                actions.append(self._retire(option))
        end = [self._end(action, choice) for action in usual if action.key == END]
        return [*actions, self._undo_action(), *end]

    def prompt(self, choice: Choice) -> str:
        scene = trince_scene(self.aiming.view.stage.scene)
        just_won = choice.option(Pick(RETIRE)) and scene.released == len(scene.schedule)
        return _VICTORY if just_won and self._won else choice.prompt

    def _retreat(self, choice: Choice) -> Action:
        barred = Option("retreat", "retreat", words.RETREAT, refusal=_NO_RETREAT)
        return self._action(choice.option(Pick(barred.id)) or barred)

    def _should_call(self, choice: Choice) -> bool:
        """With tells, waiting in an empty arena gains nothing but the gifts that lie there."""
        scene = trince_scene(self.aiming.view.stage.scene)
        weapons = scene.trophies.weapons if scene.trophies else ()
        bare = all(litter in weapons for litter in scene.litter)
        return bool(scene.tells and choice.option(Pick(CALL)) and bare and not self._won)

    def _retire(self, option: Option) -> Action:
        """For a victor it is the usual way on, and is lit."""
        action = self._action(option)._replace(help=self.warning(option), digit=0)
        return action._replace(label="Retire in triumph", chosen=True) if self._won else action

    @property
    def _won(self) -> bool:
        scene = trince_scene(self.aiming.view.stage.scene)
        return scene.cleared >= len(scene.schedule)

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

    def _shove(self, choice: Choice) -> Action:
        options, tool = options_of(choice, SHOVE), tool_for(SHOVE)
        refusal = options[0].refusal if options else "There is no monster to shove."
        help = "In place of an attack, straight away from you. Or click the arrow behind a monster."
        take_up = partial(self.aiming.take_up, tool)
        return Action(SHOVE, "Shove", take_up, self.aiming.tool == tool, refusal, help)

    def _end(self, action: Action, choice: Choice) -> Action:
        """It is lit when nothing is left to do, unless the warrior stands on a mark."""
        scene = trince_scene(self.aiming.view.stage.scene)
        toll = toll_on(scene.warrior, scene, scene)
        if toll.wounds:
            help = f"As things stand, you will lose {counted(toll.wounds, 'wound')} for certain."
            return action._replace(label=f"{action.label} ({signed(-toll.wounds)})", help=help)
        done = all(option.verb not in BY_POINTING for option in choice.options)
        other_way_on = self._should_call(choice) or (self._won and not scene.reach)
        return action._replace(chosen=done and not other_way_on)

    def _deed(self, choice: Choice, key: str) -> Action:
        option = options_of(choice, key)[0]
        if option.target is None:
            return self._action(option)
        label, chosen = entry_of(option).capitalize(), self.aiming.tool == tool_for(key)
        return Action(
            key, label, partial(self.aiming.take_up, tool_for(key)), chosen, option.refusal
        )
