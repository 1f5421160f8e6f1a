"""Before a bout under Camp: the opponent, their past picks, and what each choice would give."""

from pygame import FRect

from game.careers.tournament.components import Entrant
from game.careers.tournament.rules import camp
from game.careers.tournament.rules.bouts import bout_between, next_fighters
from game.careers.tournament.rules.form import REST, SCOUT, form_of, lead_over
from game.careers.tournament.ruleset import TournamentWorld
from game.engine.events import counted, signed
from game.engine.questions import Choice, Option
from game.engine.world import Entity
from game.modes.almurzani.scene import AlmurzaniScene
from game.ui import theme
from game.ui.careers.matchups import CHANCE_HEIGHT, Matchups, draw_chance
from game.ui.modes.almurzani import panels
from game.ui.modes.almurzani.readings import PAST_HEIGHT, draw_past
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_right, take_top


def draw_camp(
    gui: Gui,
    area: FRect,
    world: TournamentWorld,
    choice: Choice,
    scene: AlmurzaniScene,
    matchups: Matchups,
) -> str | None:
    """The estimate is for the pick that is pointed at. Gives the one that is pressed."""
    me, foe, pair, picked = choice.who, choice.against, next_fighters(world), None
    assert foe
    options, shown = camp.options_of(world, me), world
    cells = columns(take_bottom(area, 236, 16), len(options), 10)
    for digit, (option, cell) in enumerate(zip(options, cells, strict=True), 1):
        keyed = gui.input.digit == digit
        if gui.tile(option.id, cell, refusal=option.refusal, shortcut=keyed):
            picked, gui.input.digit = option.id, None  # or the next bar would take it too
        after = camp.after(world, me, foe, option.id)
        if gui.hot == option.id and not option.refusal:
            shown = after
        cell.inflate_ip(-24, -20)
        if not option.refusal:
            estimate = matchups.estimate(bout_between(after, pair, "").setup)
            draw_chance(gui, take_bottom(cell, CHANCE_HEIGHT, 2), estimate, pair.index(me))
        with gui.usual_text():
            _draw_option(gui, cell, world, after, choice, option, digit)
    sums = take_bottom(area, 250, 12)
    if scene.readings:
        side, past = pair.index(foe), take_right(sums, 420, 24)
        draw_past(
            gui,
            past.move_to(height=PAST_HEIGHT),
            scene.figures[side],
            scene.readings[side],
            live=False,
        )
    for figure, ledger, cell in zip(
        scene.figures, scene.ledgers, columns(sums, 2, 32), strict=True
    ):
        rows = panels.modifier_rows(ledger)
        line = min(27, (cell.height - 46) / max(1, len(rows)))
        with gui.usual_text():
            panels.draw_sum(gui, "camp", cell, figure.name, ledger.modifier, rows, line)
    matchups.draw(gui, area, pair, bout_between(shown, pair, "").setup)
    return picked


def _draw_option(
    gui: Gui,
    area: FRect,
    world: TournamentWorld,
    after: TournamentWorld,
    choice: Choice,
    option: Option,
    digit: int,
) -> None:
    me, foe, head = choice.who, choice.against, take_top(area, 32, 4)
    assert foe
    gui.text(str(digit), take_right(head, 12, 4), theme.SMALL.sized(15), "right")
    gui.text(
        option.label,
        head,
        theme.STRONG.sized(23).tinted(theme.FAINT if option.refusal else theme.GOLD),
    )
    if option.refusal:
        gui.paragraph(option.refusal, area, theme.SMALL)
        return
    before, lead = lead_over(world, me, foe), lead_over(after, me, foe)
    foot, colour = take_bottom(area, 26), theme.GOOD if lead > before else theme.MUTED
    gui.text(signed(lead), take_right(foot, 50), theme.STRONG.tinted(colour), "right")
    gui.text("Your lead", foot, theme.SMALL)
    gui.paragraph(_help(world, after, me, option), area, theme.NOTE.tinted(theme.PARCHMENT))


def _help(world: TournamentWorld, after: TournamentWorld, me: Entity, option: Option) -> str:
    with_breath = world.rules.with_breath
    if option.id == SCOUT:
        habit = " Shows any habit of theirs, for good." if with_breath else ""
        return f"A major advantage in this bout.{habit}"
    if option.id == REST:
        had, left = (len(when[Entrant][me].build.wounds) for when in (world, after))
        healed = f"Heals {counted(had - left, 'wound')}." if had > left else "No wound would heal."
        return healed + (" You start this bout with all your breath." if with_breath else "")
    old, new = (sum(form_of(when, me).ratings) for when in (world, after))
    return f"{signed(new - old)} {option.id}, in every bout until this tournament ends."
