"""The builder: ratings, traits and looks, with both sums against a chosen opponent."""

from dataclasses import replace

from pygame import FRect

from game.engine.appearance import Look
from game.engine.scene import Figure
from game.engine.setup import Setup, Spec
from game.modes.almurzani.fighters import (
    OLD_WOUND,
    Build,
    Wound,
    read_spec,
    spec_of,
    usual_build,
    with_traits_and_looks,
)
from game.modes.almurzani.mode import MODE
from game.modes.almurzani.rules import building
from game.modes.almurzani.scene import AlmurzaniScene, looks_of
from game.modes.almurzani.tables import FLAWS, RATINGS, SEVERITIES, SLOTS, tables_of
from game.modes.almurzani.words import trait_help
from game.ui import theme
from game.ui.app import App
from game.ui.fight.figures import sheet
from game.ui.menus.draft import Draft
from game.ui.modes.almurzani import panels, setup
from game.ui.modes.builder import Builder
from game.ui.widgets import decor
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import (
    columns,
    take_bottom,
    take_grid,
    take_left,
    take_right,
    take_top,
)
from game.ui.widgets.paging import paged

_MOST_WOUNDS = 4  # of each kind, that the builder gives
_ON_A_SHELF = 6
_SHELVES = {
    "A fighting style": ("style",),
    "Flaws": FLAWS,
    "Against wounds": ("toughness", "defensive_gear"),
}


class BuilderScreen(Builder):
    def __init__(self, app: App, draft: Draft) -> None:
        self.tables = tables_of(draft.tables)
        ready_made = [
            replace(draft.seat, name=row.name, look=Look(), spec=Spec((fighter_id,)))
            for fighter_id, row in self.tables.fighters.items()
        ]
        super().__init__(app, draft, ready_made)
        self._staged: tuple[Setup, AlmurzaniScene] | None = None

    def frame(self, gui: Gui) -> None:
        tables, draft = self.tables, self.draft
        before, scene = read_spec(tables, draft.seat.spec), self._scene()
        model, area, odds, foot = self.open(gui, "Build a fighter", 420, 560)
        build = self._looks(gui, model, before, scene.figures[0])
        setup.draw_points(gui, area, tables, build)
        for edit in (self._ratings, self._traits, self._wounds):
            build = edit(gui, area, build)
        self._matchup(gui, odds, scene)
        build = self._foot(gui, foot, build)
        if build != before:
            self.change_spec(gui, spec_of(tables, build))

    def _scene(self) -> AlmurzaniScene:
        """What is agreed belongs to one bout, so it is left out of the comparison."""
        opponent, number = self.opponent
        seats = tuple(
            replace(
                seat,
                spec=spec_of(self.tables, replace(read_spec(self.tables, seat.spec), agreed=())),
            )
            for seat in (self.draft.seat, opponent)
        )
        pair = Setup(MODE.id, seats, 0)
        if self._staged is None or self._staged[0] != pair:
            scene = MODE.preview(self.draft.tables, pair)
            assert isinstance(scene, AlmurzaniScene)
            mine, theirs = scene.figures
            figures = replace(mine, seat=self.draft.chosen), replace(theirs, seat=number)
            self._staged = pair, replace(scene, figures=figures)
        return self._staged[1]

    def _looks(self, gui: Gui, area: FRect, build: Build, figure: Figure) -> Build:
        gui.text(figure.name, take_top(area, 46, 4), theme.NAME, "centre")
        room = decor.draw_alcove(gui, take_top(area, 470, 14), theme.seat_colour(figure.seat))
        posing = self.is_posing(gui)
        sheet.draw_model(gui, figure, room, self.app.settings.gore, "guard" if posing else None)
        worn = looks_of(self.tables, build, self.draft.seat.look)
        for slot in SLOTS:
            if rack := self.tables.looks_in(slot):
                label = self.tables.looks[worn[slot]].name if slot in worn else "–"
                if step := gui.stepper(slot, take_top(area, 44, 8), label):
                    now = rack.index(worn[slot]) if slot in worn else -1
                    build = with_traits_and_looks(
                        self.tables, build, [rack[(now + step) % len(rack)]]
                    )
        return build

    def _ratings(self, gui: Gui, area: FRect, build: Build) -> Build:
        gui.rubric("Ratings", area)
        steps = {n: str(n) for n in range(self.tables.building.highest_rating + 1)}
        for rating, value in zip(RATINGS, build.ratings, strict=True):
            row = take_top(area, 40, 6)
            gui.text(rating.capitalize(), take_left(row, 170), theme.STRONG)
            build = build.rated(rating, gui.segments(rating, row, steps, value))
        return build

    def _traits(self, gui: Gui, area: FRect, build: Build) -> Build:
        tables = self.tables
        for title, kinds in _SHELVES.items():
            gui.rubric(title, area)
            ids = [trait_id for trait_id, trait in tables.traits.items() if trait.kind in kinds]
            shelf = take_top(area, 88 if len(ids) > _ON_A_SHELF // 2 else 44)
            shown = paged(gui, title, shelf, ids, _ON_A_SHELF)
            for trait_id, cell in zip(shown, take_grid(shelf, len(shown), 3, 38, 6), strict=True):
                trait, had = tables.traits[trait_id], trait_id in build.traits
                price = f"{trait.cost} pt" if trait.cost >= 0 else f"{-trait.cost} back"
                if gui.tile(
                    trait_id,
                    cell,
                    chosen=had,
                    card=Card(trait.name, (trait_help(tables, trait_id),)),
                ):
                    without = replace(build, traits=tuple(t for t in build.traits if t != trait_id))
                    build = without if had else with_traits_and_looks(tables, build, [trait_id])
                cell.inflate_ip(-20, 0)
                gui.text(price, take_right(cell, 56), theme.SMALL.tinted(theme.GOLD), "right")
                gui.text(trait.name, cell, theme.STRONG.sized(20))
        return build

    def _wounds(self, gui: Gui, area: FRect, build: Build) -> Build:
        gui.rubric("Wounds brought to the sand", area)
        for severity, cell in zip(SEVERITIES, columns(take_top(area, 40), 3, 16), strict=True):
            had = [wound for wound in build.wounds if wound.severity == severity]
            if step := gui.stepper(severity, cell, f"{len(had)} {severity}"):
                others = [wound for wound in build.wounds if wound.severity != severity]
                count = (len(had) + step) % (_MOST_WOUNDS + 1)
                wounds = [*had, *[Wound(severity, OLD_WOUND)] * count][:count]
                build = replace(build, wounds=(*others, *wounds))
        return build

    def _matchup(self, gui: Gui, area: FRect, scene: AlmurzaniScene) -> None:
        gui.rubric("Against", area)
        row = take_top(area, 64, 14)
        sheet.draw_portrait(gui, scene.figures[1], take_left(row, 64, 12))
        self.pick_opponent(gui, row.inflate(0, -20))
        odds = take_bottom(area, panels.ODDS_HEIGHT + 36, 8)
        gui.rubric("One roll", odds)
        panels.draw_odds(gui, odds, scene.chances, [figure.seat for figure in scene.figures])
        cells = columns(area, 2, 20)
        for figure, ledger, cell in zip(scene.figures, scene.ledgers, cells, strict=True):
            panels.draw_name(gui, take_top(cell, 40, 6), figure)
            rows, hurts = panels.modifier_rows(ledger), panels.wound_rows(ledger)
            line = min(30, (cell.height - 110) / max(1, len(rows) + len(hurts)))
            panels.draw_sum(gui, figure.entity, cell, "Modifier", ledger.modifier, rows, line)
            take_top(cell, 12)
            panels.draw_sum(gui, figure.entity, cell, "Wound roll", ledger.wound_bonus, hurts, line)

    def _foot(self, gui: Gui, area: FRect, build: Build) -> Build:
        self.draw_done(gui, take_right(area, 560, 16))
        again, random = columns(take_left(area, 420, 16), 2)
        if gui.button("Start again", again, help="Every rating the usual one, and nothing else."):
            build = replace(usual_build(self.tables), looks=build.looks, agreed=build.agreed)
        if gui.button("Random", random, help="A legal build, by lot."):
            build = setup.random_fighter(self.tables, self.draft, build)
        gui.text(building.fault(self.tables, build), area, theme.STRONG.tinted(theme.BAD), "centre")
        return build
