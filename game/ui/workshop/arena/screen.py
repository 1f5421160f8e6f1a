"""The arena editor's screen."""

from functools import partial

from pygame import FRect

from game.bots.registry import VETERAN
from game.engine.dice import Rng
from game.engine.setup import HUMAN, BadSetup, Setup
from game.modes.arena_warnings import ARENA_MODES
from game.modes.common.arenas import Arena
from game.modes.registry import MODES
from game.modes.starting import fill_seats
from game.storage.arena_mods import ArenaMod
from game.storage.files import StorageError
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.menus.dialogs import ConfirmScreen, confirm
from game.ui.menus.frame import PRESET_HELP, PRESETS
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, columns, take_bottom, take_right, take_top
from game.ui.workshop.arena import panel
from game.ui.workshop.arena.draft import EDITED, ArenaDraft, thing_of
from game.ui.workshop.arena.hand import Hand
from game.ui.workshop.arena.panel import BUTTON, GAP, ROW
from game.ui.workshop.arena.trial import ArenaTrial
from game.ui.workshop.arena.view import EditorView, as_sentence

_PANEL, _TRAY, _BANNER = 440, 172, 960
_LOST = "The changes to this arena have not been saved."


class ArenaEditor(Screen):
    moving = True

    def __init__(self, app: App, arena: Arena) -> None:
        super().__init__(app)
        self.draft = ArenaDraft(app.tables, arena)
        self.view = EditorView(self.draft)
        self.hand = Hand(self.draft, self.view)
        self.mode, self.spectacle = ARENA_MODES[0].id, False
        self.fighters = max(2, min(len(arena.starts), ARENA_MODES[0].seats[-1]))
        self._last_saved: ArenaMod | None = None

    def take_input(self, gui: Gui) -> None:
        self.hand.take_input(gui)

    def objects_to_quitting(self) -> bool:
        unsaved = self.draft.arena != self.draft.saved
        if unsaved and not isinstance(self.app.screen, ConfirmScreen):
            confirm(self.app, "Quit", _LOST, self.app.quit)
        return unsaved

    def frame(self, gui: Gui) -> None:
        draft, hand, sand = self.draft, self.hand, gui.screen
        draft.follow(self.app.tables)
        side, tray = take_right(sand, _PANEL), take_bottom(sand, _TRAY)
        draft.seek_warning()
        hand.sense(gui, sand)
        self.view.draw(gui, sand, hand.chosen, hand.hovered)
        top = centred((_BANNER, sand.height - 28), sand.center)
        panel.draw_about(gui, take_top(top, ROW, 18), draft)
        self._draw_trouble(gui, top)
        for area in (side, tray):
            gui.fill(area, theme.PANEL)
        gui.fill(FRect(side.topleft, (2, side.height)), theme.EDGE)
        gui.fill(FRect(tray.topleft, (tray.width, 2)), theme.EDGE)
        tray.inflate_ip(-32, -20)
        gui.text(self._advice(gui), take_top(tray, 30, GAP), theme.NOTE)
        panel.draw_tray(gui, tray, hand)
        side.inflate_ip(-36, -28)
        foot = take_bottom(side, 3 * (ROW + GAP) + 2 * (52 + GAP) + 30, GAP)
        self._draw_history(gui, take_top(side, ROW, 12))
        panel.draw_arena_fields(gui, side, draft)
        panel.draw_chosen(gui, side, hand)
        if hand.grip is None and gui.editing is None:
            draft.settle()
        self._draw_trial(gui, foot)
        self._draw_ways_out(gui, foot)

    def _advice(self, gui: Gui) -> str:
        name, hand = gui.input.keys.name, self.hand
        if hand.linking:
            return "Pick the portcullis that this lever should work, or should work no longer."
        if hand.grip and not hand.grip.by_button:
            return (
                f"Pointer or arrows move it.  {name(Command.PREVIOUS)}, {name(Command.NEXT)} or "
                "bumpers turn it.  Wheel or triggers resize it.  "
                f"Click, {name(Command.CONFIRM)} or A puts it down."
            )
        if isinstance(hand.chosen, str):
            return "Drag it to move it. Drag a knob to resize or turn it. The wheel resizes it too."
        return f"Drag things about, or pick one up with {name(Command.CONFIRM)} or A."

    def _draw_trouble(self, gui: Gui, area: FRect) -> None:
        """What is wrong with the arena as a whole. A thing's own fault is shown beside it."""
        faults = [fault.message for fault in self.draft.faults if thing_of(fault) is None]
        if words := as_sentence(faults[0]) if faults else self.draft.warning:
            style = theme.BODY
            box = take_top(area, gui.height_of(words, area.width, style))
            gui.plate(box.inflate(32, 16), theme.PANEL, theme.BAD if faults else theme.GOLD)
            gui.paragraph(words, box, style, "centre")

    def _draw_history(self, gui: Gui, row: FRect) -> None:
        draft, (undo, redo) = self.draft, columns(row, 2, GAP)
        keyed = gui.editing is None and gui.input.take(Command.UNDO)
        refusal = "" if draft.past else "There is nothing to undo."
        if gui.button("Undo", undo, refusal=refusal, hint="Z", shortcut=keyed, style=BUTTON):
            draft.undo()
        refusal = "" if draft.future else "There is nothing to redo."
        if gui.button("Redo", redo, refusal=refusal, style=BUTTON):
            draft.redo()
        if self.hand.chosen not in draft.things():
            self.hand.choose(None)

    def _refusal(self) -> str:
        draft = self.draft
        if not draft.faults:
            return "" if draft.arena.name.strip() else "It needs a name."
        thing, words = thing_of(draft.faults[0]), draft.faults[0].message
        return as_sentence(words if thing is None else f"{draft.name_of(thing)}: {words}")

    def _draw_trial(self, gui: Gui, area: FRect) -> None:
        gui.rubric("Try it", area)
        modes = {mode.id: mode.name for mode in ARENA_MODES}
        self.mode = gui.segments("mode", take_top(area, ROW, GAP), modes, self.mode)
        row = take_top(area, ROW, GAP)
        self.spectacle = gui.segments("rules", row, PRESETS, self.spectacle, PRESET_HELP)
        seats = MODES[self.mode].seats
        step = gui.stepper("fighters", take_top(area, ROW, GAP), f"{self.fighters} fighters")
        self.fighters = min(seats[-1], max(seats[0], self.fighters + step))
        row, keyed = take_top(area, 52, GAP), gui.input.take(Command.PROCEED)
        if gui.button("Fight here", row, refusal=self._refusal(), hint="Space", shortcut=keyed):
            self.hand.choose(self.hand.chosen)
            with self.app.refusing(BadSetup):
                self.app.push(ArenaTrial(self.app, self.draft.staged(), self._setup()))

    def _setup(self) -> Setup:
        mode, tables = MODES[self.mode], self.draft.tables
        specs = mode.usual_specs(tables, self.fighters, 0, Rng(len(self.draft.past)))
        seats = fill_seats([HUMAN, *[VETERAN] * (self.fighters - 1)], specs)
        house_rules = frozenset(mode.house_rules(tables) if self.spectacle else ())
        return Setup(mode.id, seats, 0, EDITED, house_rules)

    def _draw_ways_out(self, gui: Gui, area: FRect) -> None:
        back, save = columns(take_top(area, 52), 2, GAP)
        unsaved = self.draft.arena != self.draft.saved
        refusal = self._refusal()
        if gui.button("Save as a mod", save, chosen=unsaved and not refusal, refusal=refusal):
            with self.app.refusing(StorageError):
                self._ask_to_save()
        elif gui.button("Back", back, hint="Esc", shortcut=gui.input.take(Command.BACK)):
            if unsaved:
                confirm(self.app, "Leave", _LOST, self.app.back)
            else:
                self.app.back()

    def _ask_to_save(self) -> None:
        mod, last = ArenaMod(self.app.tables, self.draft.arena), self._last_saved
        if not mod.exists or (last and last.folder == mod.folder and last.is_as_saved()):
            self._save(mod)
        else:
            words = f"Your mod {mod.folder.name} already holds an arena. To keep both, rename this."
            confirm(self.app, "Replace", words, partial(self._save, mod))

    def _save(self, mod: ArenaMod) -> None:
        with self.app.refusing(StorageError):
            self.app.gui.notify(mod.save(self.app.mod_list))
            self.draft.saved, self._last_saved = self.draft.arena, mod
