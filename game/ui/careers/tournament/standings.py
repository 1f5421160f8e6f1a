"""The bracket: a box for each pairing, and lines to where its winner goes."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from pygame import FRect

from game.careers.tournament.career import standing
from game.careers.tournament.components import Entrant, Reputation
from game.careers.tournament.rules.bracket import Bracket, Feed, Pairing
from game.careers.tournament.ruleset import TournamentWorld
from game.engine.body import name_of
from game.engine.scene import Figure
from game.engine.world import Entity
from game.modes.almurzani.fighters import Wound
from game.modes.almurzani.tables import SEVERITIES
from game.modes.almurzani.words import SLAYER_HELP
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.colours import mix
from game.ui.fight.figures import sheet
from game.ui.fight.figures.miniatures import portrait
from game.ui.modes.almurzani.panels import draw_wound_mark, wound_colour
from game.ui.widgets.cards import Card
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_bottom, take_left, take_right, take_top

_GAP, _RUBRIC, _TALLEST, _MARK = 24, 36, 96, 16
_PLACE = "place"  # the first word of a fighter's hotspot


class Layout:
    """Where everything goes. The winners' half is the shorter, which leaves room for a stage."""

    def __init__(self, area: FRect, pairings: Sequence[Pairing]) -> None:
        sizes = Counter((pairing.half, pairing.round) for pairing in pairings)
        upper, lower = (sum(half == name for half, _ in sizes) for name in ("winners", "losers"))
        row = (area.height - 2 * _RUBRIC) / (sizes["winners", 0] + sizes["losers", 0])
        height, lanes = min(_TALLEST, row - 5), columns(area, max(lower, upper + 2), _GAP)
        area = area.copy()
        self.winners = take_top(area, _RUBRIC).move_to(width=lanes[upper - 1].right - area.x)
        halves = {"winners": take_top(area, row * sizes["winners", 0])}
        self.losers = take_top(area, _RUBRIC).move_to(
            width=lanes[min(lower, upper) - 1].right - area.x
        )
        halves["losers"] = area
        self.stage = (
            lanes[upper].union(lanes[-1]).move_to(height=self.losers.top - self.winners.top)
        )
        finals = take_bottom(self.stage, height + 30, 4)
        self.boxes, placed = [], Counter[tuple[str, int]]()
        for half, number, *_ in pairings:
            if half in halves:
                lane, share = lanes[number], (placed[half, number] + 0.5) / sizes[half, number]
                y = halves[half].y + halves[half].height * share
            else:
                lane, y = lanes[upper + (half == "rematch")], finals.bottom - height / 2
            placed[half, number] += 1
            self.boxes.append(centred((lane.width, height), (lane.centerx, y)))


def draw_bracket(
    gui: Gui, layout: Layout, world: TournamentWorld, figure_of: Callable[[Entity], Figure]
) -> Entity | None:
    """Gives the fighter who is pressed."""
    bracket, pressed = world.fact(Bracket), None
    hot = gui.hot[1] if isinstance(gui.hot, tuple) and gui.hot[0] == _PLACE else None
    gui.rubric("Winners", layout.winners.copy())
    gui.rubric("Losers", layout.losers.copy())
    shown = list(zip(bracket.pairings, layout.boxes, strict=True))
    if bracket.due is None and len(bracket.outcomes) < len(shown):
        del shown[-1]  # there was no second final
    for pairing, box in shown:
        for feed in pairing.feeds:
            if feed.kind == "winner":
                lit = hot is not None and bracket.filling(feed) == hot
                _join(gui, layout.boxes[feed.number], box, lit)
    for number, (pairing, box) in enumerate(shown):
        _draw_box(gui, box, number, pairing, pairing is bracket.due)
        halves = take_top(rest := box.inflate(-6, -4), rest.height / 2), rest
        for feed, place in zip(pairing.feeds, halves, strict=True):
            fighter = bracket.filling(feed)
            if fighter is None:
                style = theme.SMALL.sized(min(19, place.height * 0.66)).tinted(theme.FAINT)
                gui.text(_awaited(bracket, pairing, feed), place.inflate(-12, 0), style)
                continue
            sense = gui.sense((_PLACE, fighter, number), place, Reach.ARROWS)
            if sense.hot:
                gui.show(_card(world, fighter, number), place)
            pressed = fighter if sense.pressed else pressed
            _draw_fighter(gui, place, world, figure_of(fighter), number, fighter == hot)
    return pressed


def draw_champion(gui: Gui, area: FRect, champion: Figure | None, gore: bool) -> None:
    title = take_bottom(area, 36)
    gui.text("Champion" if champion else "The title is vacant", title, theme.HEADING, "centre")
    if champion is None:
        gui.picture(trinket_icon("laurel", gui.px(240)), area.center, 110)
        gui.picture(trinket_icon("skull", gui.px(100)), area.center)
        return
    gui.text(champion.name, take_bottom(area, 40), theme.NAME, "centre")
    gui.picture(trinket_icon("laurel", gui.px(area.height)), area.center, 150)
    sheet.draw_model(gui, champion, area.inflate(0, -30).move(0, 15), gore, "cheer")


def _join(gui: Gui, start: FRect, end: FRect, lit: bool) -> None:
    if start.top > end.bottom + _RUBRIC and start.right > end.left:  # up to the final
        bend = end.bottom + _RUBRIC / 2
        corners = [start.midtop, (start.centerx, bend), (end.centerx, bend), end.midbottom]
    else:
        bend = end.left - _GAP / 2
        corners = [start.midright, (bend, start.centery), (bend, end.centery), end.midleft]
    for (x, y), (to_x, to_y) in pairwise(corners):
        line = FRect(x, y, to_x - x, to_y - y)
        line.normalize()
        gui.fill(line.inflate(2, 2), theme.GOLD if lit else theme.EDGE)


def _draw_box(gui: Gui, box: FRect, number: int, pairing: Pairing, due: bool) -> None:
    edge = theme.GOLD if due else theme.EDGE
    gui.plate(box, theme.RAISED if due else theme.WELL, edge, radius=7, edge_width=3 if due else 1)
    tag = FRect(box.right + 1, box.top, _GAP - 2, 16)
    gui.text(str(number + 1), tag, theme.SMALL.sized(14).tinted(theme.MUTED), "left")
    if pairing.half in ("final", "rematch"):
        gui.text(pairing.title, FRect(box.x, box.y - 28, box.width, 26), theme.RUBRIC)


def _awaited(bracket: Bracket, pairing: Pairing, feed: Feed) -> str:
    if bracket.is_known(feed):
        return "bye"
    if pairing.half == "rematch":
        return "Only if the unbeaten" if feed.kind == "loser" else "finalist loses"
    return f"Loser of {feed.number + 1}" if feed.kind == "loser" else ""


def _draw_fighter(
    gui: Gui, area: FRect, world: TournamentWorld, figure: Figure, number: int, lit: bool
) -> None:
    outcomes, fighter = world.fact(Bracket).outcomes, figure.entity
    outcome = outcomes[number] if number < len(outcomes) else None
    lost, colour = outcome and outcome.winner != fighter, theme.seat_colour(figure.seat)
    if lit or figure.seat is not None:
        fill = theme.GOLD if lit else colour
        gui.plate(area.inflate(0, -1), fill, None, radius=5, opacity=0.18 if lost else 0.38)
    area, size = area.copy(), min(area.height, 44)
    face = take_left(area, size, 5)
    gui.picture(portrait(figure, gui.px(size)), face.center, 110 if lost else 255)
    style = theme.STRONG.sized(min(21, area.height * 0.7))
    if outcome is None:
        spare = area.width - gui.width_of(figure.name, style) - 4
        _draw_wounds(gui, area, world[Entrant][fighter].build.wounds, spare)
    elif lost and outcome.loser != fighter:
        gui.picture(trinket_icon("skull", gui.px(size * 0.75)), take_right(area, size * 0.8).center)
    elif not lost and outcome.words:
        gui.text("✓", take_right(area, 18), theme.STRONG.sized(17).tinted(theme.GOOD), "centre")
    faded = style._replace(face="text", colour=mix(theme.MUTED, theme.FAINT, 0.5))
    corner = FRect(face.x - 2, face.bottom - 13, face.width + 4, 14)
    gui.text(theme.numeral(figure.seat), corner, theme.STRONG.sized(13), outline=1.2)
    gui.text(figure.name, area.inflate(-2, 0), faded if lost else style)


def _draw_wounds(gui: Gui, area: FRect, wounds: Sequence[Wound], spare: float) -> None:
    """A mark for each, off the right of the area. Short of room, one of a kind and their number."""
    counts = Counter(wound.severity for wound in wounds)
    roomy = len(wounds) * _MARK <= spare
    for severity in SEVERITIES[::-1]:
        count = counts[severity]
        if count > 1 and not roomy:
            style = theme.STRONG.sized(16).tinted(wound_colour(severity))
            gui.text(str(count), take_right(area, gui.width_of(str(count), style) + 1), style)
            count = 1
        for _ in range(count):
            draw_wound_mark(gui, severity, take_right(area, _MARK).center)


def _card(world: TournamentWorld, fighter: Entity, number: int) -> Card:
    outcomes, about = world.fact(Bracket).outcomes, world[Entrant][fighter]
    notes = [outcomes[number].words] if number < len(outcomes) else []
    notes.append(f"{standing(world, fighter)}.")
    if about.alive and world[Reputation].get(fighter, Reputation()).slayer:
        notes.append(f"A slayer. {SLAYER_HELP}")
    for severity in SEVERITIES[::-1] if about.alive else ():
        if had := [wound.words for wound in about.build.wounds if wound.severity == severity]:
            notes.append(f"{severity.capitalize()}: {', '.join(dict.fromkeys(had))}.")
    return Card(name_of(world, fighter), (*filter(None, notes), "Opens their story so far."))
