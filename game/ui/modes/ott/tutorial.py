"""A first fight as written, and then two drills in Spectacle. A trainer sets each task."""

import secrets
from collections.abc import Hashable

from game.bots.registry import VETERAN
from game.engine.questions import END, Choice, Pick
from game.engine.setup import HUMAN, Setup, Spec
from game.modes.common.spectacle.favour.spending import CHEER
from game.modes.common.spectacle.footwork.places import CIRCLE
from game.modes.common.spectacle.footwork.shoving import SHOVE
from game.modes.common.turns import TURN
from game.modes.ott.mode import MODE
from game.modes.ott.rules.attack import ATTACKING, DEFENDING, Declaration
from game.modes.starting import fill_seats
from game.ui.app import App
from game.ui.fight.controls.aiming import tool_of
from game.ui.fight.part import Part
from game.ui.fight.running.autosave import NoAutosave
from game.ui.fight.screen import FightScreen
from game.ui.modes.ott import drills
from game.ui.modes.ott.drills import Drill
from game.ui.modes.tutorial import AGAIN, GOES_ON, Lesson, Tutorial
from game.ui.widgets.gui import Gui

_KITS = Spec(("sword", "trident", "armour")), Spec()
_SEED = 43  # its first push works and its first throw misses, so that every lesson comes
_BLOWS = "push", "throw"
_OUT_OF_A_BRAWL = "move", "undo", "throw"  # lessons that cannot be done in one
_READ = 0.9  # seconds on a card that count as having read it


LESSONS: tuple[Lesson[Drill], ...] = (
    Lesson(
        "move", "Move", "The pale patch is how far you can walk. Click inside it, toward Brennus."
    ),
    Lesson(
        "undo",
        "Change your mind",
        "Until a die is rolled, a move can be taken back. Press Undo.",
        "undo",
    ),
    Lesson("end", "End your turn", "Walk toward Brennus again, then press End turn.", END),
    Lesson(
        "chart",
        "Know your weapon",
        "Whoever wins a brawl rolls on their weapon’s chart. Point at a die in your chart, on the"
        " right, to see what it does.",
        ("face", 0, 6),
    ),
    Lesson(
        "push",
        "Push",
        "Press Push, then point at Brennus to see the exact odds, and click him. In a brawl you"
        " each roll a die. If you win, he is driven back.",
        (ATTACKING, Declaration.PUSH),
    ),
    Lesson(
        "throw",
        "Throw",
        "Out of a brawl, one of two weapons can be thrown. Press Throw {weapon}, then click him.",
    ),
    Lesson(
        "wound",
        "Wound",
        "Press Wound, and brawl again when you can. Arms and legs come off, and each lost limb"
        " makes a fighter worse.",
        (ATTACKING, Declaration.WOUND),
    ),
    Lesson(
        "win",
        "Finish it",
        "On the right, set When attacked to Wound, and fight on: the last one alive is champion."
        " Click any weapon on the sand to take it. If you are stuck, press Hint.",
        (DEFENDING, Declaration.WOUND),
    ),
    Lesson(
        CIRCLE,
        "Spectacle: take a place",
        "With our house rules, where you stand decides. The knobs round Brennus are places to"
        " come at him from, and a star lines up a shove. Click a star.",
        drill=drills.PIT,
    ),
    Lesson(
        SHOVE,
        "Into the pit",
        "The arrows behind him are shoves. Point at one to see where he could end, and how"
        " likely that is. Click a green one.",
        drill=drills.PIT,
    ),
    Lesson(
        "peril",
        "A peril",
        "When the number by that mark runs out, it strikes whoever stands there. Keep off it:"
        " click a star, and then shove him on to it.",
        drill=drills.PERIL,
    ),
    Lesson(
        CHEER,
        "Favour",
        "The crowd gives favour for limbs, kills and shoves into harm. Spend one on a better"
        " roll, at the bottom right, when you next have a blow to strike.",
        CHEER,
        drills.PERIL,
    ),
    Lesson(
        "spectacle",
        "Give them a show",
        "That is all. Each turn, ask: do I step off the mark and strike, or shove him on to it?"
        " Zoom, at the top left, takes you closer.",
        drill=drills.PERIL,
    ),
)

_IN_A_BRAWL = "First get out of this brawl: press Push, then click Brennus."
_BRAWLED = "You are in a brawl, and have fought for this turn. Press End turn."
_WAIT = "Out of a brawl, one of two weapons can be thrown. You can try it on your turn."
_NO_SHOVE = "No shove from here ends in the pit. Click a star, after Undo if you have moved."
_NO_CHEER = "Limbs, kills and shoves into harm earn favour. Play on: it is spent before a blow."


class TutorialScreen(Tutorial[Drill]):
    lessons = LESSONS

    def __init__(
        self, app: App, part: Part, done: frozenset[str] = frozenset(), seed: int = _SEED
    ) -> None:
        """Raises BadSetup if a mod has removed its gear."""
        self.done = set(done)
        self.drill = self.lesson.drill if self.lesson else None
        setup = Setup(MODE.id, fill_seats((HUMAN, VETERAN), _KITS), seed)
        if self.drill:
            setup = drills.staged(app.tables, self.drill)
        autosave = NoAutosave(app, app.tables, with_replay=True)
        super().__init__(app, part, MODE.rules(app.tables, setup), autosave)
        self._missed = False  # the blow that a drill was staged for has been spent on another
        self._dwelt = 0.0
        # Or a lucky defence could end the fight before its lessons.
        self.session.orders[0, DEFENDING] = Declaration.PUSH

    def answer(self, pick: Pick) -> None:
        option = self.choice.option(pick) if self.choice else None
        verb = option.verb if option else "move"
        deeds = {"attack": self.session.orders.get((0, ATTACKING), verb), "approach": "move"}
        knobs = self.aiming.footwork.knobs
        telling = any(knob.option == option and knob.look.telling for knob in knobs)
        super().answer(pick)
        if self.choice:  # it was refused
            return
        if not self.drill:
            self._did(deeds.get(verb, verb))
        elif verb in (CIRCLE, CHEER):
            self._did(verb)
        elif telling:
            for deed in (CIRCLE, SHOVE) if self.drill is drills.PIT else ("peril",):
                self._did(deed)
        elif self.lesson and self.lesson.deed in (CIRCLE, SHOVE, "peril"):
            self._missed = not self.session.match.can_undo()

    def undo(self) -> None:
        super().undo()
        self._did("undo")

    def rematch(self) -> FightScreen:
        """The lessons go on if the fight ended before they did."""
        if self.taught:
            return super().rematch()
        return TutorialScreen(self.app, self.part, frozenset(self.done), secrets.randbits(31))

    def frame(self, gui: Gui) -> None:
        super().frame(gui)
        lesson, waiting = self.lesson, self.choice and self.choice.kind == TURN
        if lesson and waiting and self.app.screen is self:
            if lesson.drill is not self.drill:
                self.restart("")
            elif self._missed:
                self.restart(AGAIN)

    def draw(self, gui: Gui) -> None:
        super().draw(gui)
        on_chart = isinstance(gui.hot, tuple) and gui.hot[0] == "face"
        self._dwelt = self._dwelt + gui.elapsed if on_chart else 0
        if self._dwelt > _READ:
            self._did("chart")

    def _show_result(self) -> None:
        if self.taught:
            super()._show_result()
            return
        self._did("win")
        self.restart(GOES_ON if self.lesson and self.lesson.drill is self.drill else "")

    def set_task(self, lesson: Lesson[Drill]) -> tuple[str, Hashable]:
        choice = self.choice
        if choice is None or choice.kind != TURN:
            return (_WAIT, None) if lesson.deed == "throw" else (lesson.words, lesson.widget)
        if self.drill:
            return self._drill_task(lesson, choice)
        if choice.roaming is None and lesson.deed in _OUT_OF_A_BRAWL:
            if choice.option(Pick(END)):
                return _BRAWLED, END
            return _IN_A_BRAWL, (ATTACKING, Declaration.PUSH)
        if lesson.deed != "throw":
            return lesson.words, lesson.widget
        throws = [option for option in (*choice.options, *choice.barred) if option.verb == "throw"]
        if (tool := next(filter(None, map(tool_of, throws)), None)) and tool.item:
            return lesson.words.format(weapon=self.stage.scene.names[tool.item].lower()), tool
        return f"{throws[0].refusal} Click a weapon on the sand to take it, or press Skip.", "Skip"

    def _drill_task(self, lesson: Lesson[Drill], choice: Choice) -> tuple[str, Hashable]:
        looks = [knob.look for knob in self.aiming.footwork.knobs]
        if lesson.deed == SHOVE and not any(look.telling for look in looks):
            return _NO_SHOVE, "undo"
        if lesson.deed == CHEER and not choice.option(Pick(CHEER)):
            return _NO_CHEER, None
        return lesson.words, lesson.widget

    def _did(self, deed: str) -> None:
        # The first lessons are taken in order; a push or a throw counts whenever it comes.
        if self.lesson and deed in (self.lesson.deed, *_BLOWS):
            self.complete(deed)
