"""Who would win: the fighters' builds side by side, and the estimate of their chances."""

from collections.abc import Sequence

from pygame import FRect

from game.bots.simulation.estimates import MOST_FIGHTS, TOLERANCE, Estimate, Estimator
from game.engine.body import Name
from game.engine.scene import Chance, Figure, Forecast
from game.engine.setup import Setup
from game.engine.world import Entity
from game.ui import theme
from game.ui.careers.drawing import draw_in_alcove
from game.ui.careers.fighters import Fighters
from game.ui.careers.news import News
from game.ui.colours import Colour
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_bottom, take_left, take_right, take_top

CHANCE_HEIGHT, ESTIMATE_HEIGHT = 40, 84
_METHOD = (
    "Veterans fight this very bout many times, in its arena and under its house rules. "
    "A better or a worse player shifts the odds.",
    "A range comes first. It narrows to one number once that is within 10 points, 9 times in 10. "
    f"The number then sharpens, up to {MOST_FIGHTS} fights.",
)
_FIGURE = theme.STRONG.sized(28)


def rounded(share: float) -> str:
    """A sample never shows a certainty, and has no use for tenths."""
    return f"{min(0.99, max(0.01, share)):.0%}"


def chance_words(estimate: Estimate, seat: int = 0) -> str:
    """The number, or until then its range. Empty until there is either."""
    if (share := estimate.chance(seat)) is not None:
        return rounded(share)
    bounds = estimate.bounds(seat)
    return f"{bounds[0] * 100:.0f}–{bounds[1]:.0%}" if bounds else ""


def source_of(estimate: Estimate) -> str:
    if estimate.ready:
        return f"An estimate, from {estimate.fights} simulated fights"
    return f"Estimating: {estimate.fights} of about {estimate.needed} simulated fights"


def forecast_of(estimate: Estimate, seat: int = 0) -> Forecast:
    """For a card. Until the estimate is ready, it has no chances but a note of the range."""
    notes, won = (f"{source_of(estimate)}.",), estimate.chance(seat)
    if won is None:
        so_far = (f"So far, {words} to win.",) if (words := chance_words(estimate, seat)) else ()
        return Forecast("", (*so_far, *notes), (), exact=False)
    drawn = estimate.draws / estimate.fights
    lost = (estimate.fights - estimate.wins[seat] - estimate.draws) / estimate.fights
    chances = (
        Chance("To win", won, "good"),
        Chance("A draw", drawn, "even"),
        Chance("To lose", lost, "bad"),
    )
    return Forecast("", notes, tuple(chance for chance in chances if chance.share), exact=False)


def draw_chance(gui: Gui, area: FRect, estimate: Estimate, seat: int = 0) -> None:
    """One fighter's chance, for a tile. It needs CHANCE_HEIGHT, and is no hotspot."""
    line, bar = FRect(area.topleft, (area.width, 27)), FRect(area.x, area.y + 29, area.width, 10)
    with gui.usual_text():
        if not (chance := chance_words(estimate, seat)):
            gui.text("To win: estimating…", line, theme.NOTE)
            _draw_range(gui, bar, None)
            return
        words, style = f"{chance} to win", theme.STRONG.sized(21 if estimate.ready else 18)
        gui.text(words, take_left(line, gui.width_of(words, style) + 1, 6), style)
        small, fights = theme.SMALL.sized(15), estimate.fights
        labels = f"estimate, {fights} fights", f"est. from {fights}", f"est. {fights}×"
        label = next((label for label in labels if gui.width_of(label, small) < line.width), "est.")
        gui.text(label, line, small, "right")
        if (share := estimate.chance(seat)) is None:
            _draw_range(gui, bar, estimate.bounds(seat))
            return
        lead = share - 1 / len(estimate.wins)
        colour = theme.GOLD if abs(lead) < TOLERANCE else theme.GOOD if lead > 0 else theme.BAD
        gui.bar(bar, share, colour)


def draw_estimate(gui: Gui, area: FRect, estimate: Estimate, colours: Sequence[Colour]) -> None:
    """Every seat's share of one bar, with the draws. It needs ESTIMATE_HEIGHT."""
    area = FRect(area.topleft, (area.width, ESTIMATE_HEIGHT))
    gui.explain(("estimate", area.topleft), area, Card("An estimate", _METHOD))
    with gui.usual_text():
        gui.text(source_of(estimate), take_bottom(area, 24, 4), theme.SMALL, "centre")
        bar = take_bottom(area, 18, 2)
        gui.text("Chance of winning", area, theme.NOTE, "centre")
        pieces = list(zip(estimate.wins, colours, strict=True))
        if len(pieces) == 2:
            style = _FIGURE if estimate.ready else _FIGURE.sized(22)
            gui.text(chance_words(estimate, 0), area, style)
            gui.text(chance_words(estimate, 1), area, style, "right")
        if not estimate.ready:
            _draw_ranges(gui, bar, estimate, colours)
            return
        pieces.insert(1 if len(pieces) == 2 else len(pieces), (estimate.draws, theme.RAISED))
        width = bar.width / sum(number for number, _ in pieces)  # allies both count a win
        for number, colour in pieces:
            if (piece := take_left(bar, number * width)).width > 3:
                gui.plate(piece.inflate(-2, 0), colour, None, radius=5, sheen=0.14)


def _draw_range(gui: Gui, bar: FRect, bounds: tuple[float, float] | None) -> None:
    """A band over the part of the bar in which the chance lies."""
    gui.bar(bar, 0, theme.MUTED)
    if bounds:
        low, high = bounds
        band = FRect(bar.x + low * bar.width, bar.y, (high - low) * bar.width, bar.height)
        gui.plate(band.inflate(-3, -3), theme.MUTED, None, radius=bar.height / 2)


def _draw_ranges(gui: Gui, bar: FRect, estimate: Estimate, colours: Sequence[Colour]) -> None:
    """Each seat's least share, from the ends inward. What is still in doubt stays dark."""
    gui.plate(bar, theme.WELL, theme.INK, radius=5)
    width, last = bar.width, len(colours) - 1
    for seat, colour in enumerate(colours):
        if bounds := estimate.bounds(seat):
            take = take_right if seat == last else take_left
            if (piece := take(bar, min(bar.width, bounds[0] * width))).width > 3:
                gui.plate(piece.inflate(-2, 0), colour, None, radius=5, sheen=0.14)


class Matchups:
    """Ask on every frame for what is on show: whatever is not asked for is not worked on."""

    def __init__(self, fighters: Fighters, news: News) -> None:
        self._fighters, self._news = fighters, news
        self.estimator = Estimator(news.run.rules.tables)

    def setup(self, fighters: Sequence[Entity]) -> Setup:
        told, run = self._news.world, self._news.run
        is_known = all(fighter in told[Name] for fighter in fighters)
        return run.rules.setup_between(told if is_known else run.match.world, fighters)

    def estimate(
        self, bout: Setup | Sequence[Entity], looked_at: bool = False, rough: bool = False
    ) -> Estimate:
        """Of a bout, or of the one between these fighters, seated in this order."""
        setup = bout if isinstance(bout, Setup) else self.setup(bout)
        return self.estimator.of(setup, looked_at, rough)

    def draw(
        self, gui: Gui, area: FRect, fighters: Sequence[Entity], setup: Setup | None = None
    ) -> None:
        """The builds and the estimate. Two fighters need 760 by 280; more need 170 each by 400."""
        estimate = self.estimate(setup or fighters, looked_at=True)
        figures, area = [self._fighters.figure(fighter) for fighter in fighters], area.copy()
        colours = [theme.seat_colour(figure.seat) for figure in figures]
        with gui.usual_text():
            if len(figures) == 2:
                width = min(area.width * 0.24, (area.height - 36) * 0.8)
                self._draw_model(gui, take_left(area, width, 24), figures[0])
                self._draw_model(gui, take_right(area, width, 24), figures[1])
                area = centred((area.width, min(area.height, 340)), area.center)
                self.compare(gui, area, fighters, setup)
                return
            draw_estimate(gui, take_bottom(area, ESTIMATE_HEIGHT, 4), estimate, colours)
            for seat, cell in enumerate(columns(area, len(figures), 20)):
                draw_chance(gui, take_bottom(cell, CHANCE_HEIGHT, 4), estimate, seat)
                gui.text(build_of(figures[seat]), take_bottom(cell, 24), theme.SMALL, "centre")
                self._draw_model(gui, cell, figures[seat])

    def compare(
        self, gui: Gui, area: FRect, pair: Sequence[Entity], setup: Setup | None = None
    ) -> None:
        """Two builds and the estimate, with no miniatures. It needs 500 by 280."""
        estimate, area = self.estimate(setup or pair, looked_at=True), area.copy()
        left, right = map(self._fighters.figure, pair)
        colours = theme.seat_colour(left.seat), theme.seat_colour(right.seat)
        draw_estimate(gui, take_bottom(area, ESTIMATE_HEIGHT, 8), estimate, colours)
        _draw_comparison(gui, area, left, right)

    def tables_changed(self) -> None:
        self.estimator.close()
        self.estimator = Estimator(self._news.run.rules.tables)

    def _draw_model(self, gui: Gui, area: FRect, figure: Figure) -> None:
        width = min(area.width, area.height * 0.8)
        area = centred((area.width, min(area.height, width * 1.4 + 36)), area.center)
        hot, pressed = gui.sense(("matched", figure.entity), area)
        if hot:
            gui.show(card_of(figure, "Press for their story."), area)
        if pressed:
            self._fighters.open_page(figure.entity)
        gui.text(figure.name, take_bottom(area, 32, 4), theme.STRONG.sized(24), "centre")
        draw_in_alcove(gui, figure, centred((width, area.height), area.center), self._fighters.gore)


def build_of(figure: Figure) -> str:
    """What they hold, and then their skills and traits."""
    tags = [f"{tag.label} {tag.value}".strip() for tag in figure.tags]
    untagged = [held for held in figure.held if not any(tag.startswith(held) for tag in tags)]
    return ", ".join((*untagged, *tags))


def card_of(figure: Figure, *notes: str) -> Card:
    stats = [f"{stat.label}: {stat.value}" for stat in figure.stats]
    profile = "  ".join(f"{stat.label} {stat.value}" for stat in figure.profile)
    return Card(figure.name, tuple(filter(None, (profile, build_of(figure), *stats, *notes))))


def _draw_comparison(gui: Gui, area: FRect, left: Figure, right: Figure) -> None:
    """Their numbers, one under the other, with the higher in gold; then the gear of each."""
    theirs = {stat.label: stat for stat in right.profile or right.stats}
    pairs = [(s, theirs[s.label]) for s in left.profile or left.stats if s.label in theirs]
    row = min(56, (area.height - 76) / 2.6)
    table = take_top(area, row * 2.6, 8)
    keys = take_left(table, 8, 6)
    take_top(keys, row * 0.6)
    for figure in (left, right):
        key = take_top(keys, row).inflate(0, -6)
        gui.plate(key, theme.seat_colour(figure.seat), None, radius=3)
    for pair, cell in zip(pairs, columns(table, len(pairs), 4), strict=True):
        gui.plate(cell, theme.WELL, None, radius=6)
        gui.explain(("compared", pair[0].label), cell, Card(pair[0].label, (pair[0].help,)))
        gui.text(pair[0].label, take_top(cell, row * 0.6), theme.SMALL, "centre")
        numeric = all(stat.value.isdecimal() for stat in pair)
        for stat, other in (pair, pair[::-1]):
            higher = numeric and int(stat.value) > int(other.value)
            style = theme.STRONG.sized(24).tinted(theme.GOLD if higher else theme.PARCHMENT)
            gui.text(stat.value, take_top(cell, row), style, "centre")
    for figure in (left, right):
        line = take_top(area, 30, 2)
        key = take_left(line, 8, 10).inflate(0, -6)
        gui.plate(key, theme.seat_colour(figure.seat), None, radius=3)
        gui.text(build_of(figure) or "Nothing of note", line, theme.NOTE.tinted(theme.PARCHMENT))
