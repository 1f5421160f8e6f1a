"""The card of a Games: who is put forward, who is sent against them, and who has won."""

from pygame import FRect

from game.careers.schools.components import Gladiator, Pairing, School, type_of
from game.careers.schools.rules.bouts import seated
from game.careers.schools.ruleset import SchoolsWorld
from game.engine.body import name_of
from game.engine.questions import Option
from game.engine.world import Entity
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.careers.fighters import Fighters
from game.ui.careers.matchups import CHANCE_HEIGHT, Matchups, draw_chance
from game.ui.careers.schools import labels
from game.ui.fight.figures import sheet
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_left, take_right, take_top


def draw_pairings(
    gui: Gui,
    area: FRect,
    world: SchoolsWorld,
    fighters: Fighters,
    matchups: Matchups,
    due: Pairing | None,
    offers: list[Option],
) -> str | None:
    """`offers` are the challenges of the gladiator whom a person has in mind, if any."""
    height, pairings = min(88, area.height / len(world[School])), list(world[Pairing].values())
    picked = None
    for pairing in pairings:
        row = take_top(area, height - 4, 4)
        if offers and not pairing.challenger:
            offer = next(offer for offer in offers if offer.target == pairing.posted)
            if _draw_open_line(gui, row, world, matchups, offer):
                picked = offer.id
        else:
            lit = pairing == due
            gui.plate(row, theme.RAISED if lit else theme.WELL, theme.GOLD if lit else None)
        left, right = columns(row.inflate(-8, -6), 2, 44)
        _draw_entrant(gui, left, world, fighters, pairing.posted, pairing, linked=not offers)
        if pairing.challenger:
            _draw_entrant(
                gui, right, world, fighters, pairing.challenger, pairing, linked=not offers
            )
            middle = "=" if pairing.fought and not pairing.winner else "v"
            gui.text(middle, centred((30, 30), row.center), theme.RUBRIC, "centre")
    if not pairings:
        gui.text("Nobody has been put forward yet.", area, theme.NOTE, "centre")
    return picked


def _draw_open_line(
    gui: Gui, row: FRect, world: SchoolsWorld, matchups: Matchups, offer: Option
) -> bool:
    """A line of the card that has no challenger yet. Gives whether it is pressed."""
    assert offer.item
    assert offer.target
    mine, theirs = offer.item, offer.target
    room = columns(row.inflate(-20, 0), 2, 0)[1]
    if offer.refusal:
        card = labels.gladiator_card(world, theirs)
        pressed = gui.tile(("line", theirs), row, refusal=offer.refusal, card=card)
        _draw_refusal(gui, room, offer.refusal)
        return pressed
    pair = seated(world, mine, theirs)
    estimate, seat = matchups.estimate(pair, gui.hot == ("line", theirs)), pair.index(mine)
    pressed = gui.tile(("line", theirs), row)
    style = theme.STRONG.sized(20).tinted(theme.GOOD)
    gui.text(f"Send {name_of(world, mine)}", take_right(room, 150, 12), style, "right")
    draw_chance(gui, centred((room.width, CHANCE_HEIGHT), room.center), estimate, seat)
    return pressed


def draw_offer(
    gui: Gui, area: FRect, world: SchoolsWorld, matchups: Matchups, mine: Entity, theirs: Entity
) -> None:
    """The challenge that is being pointed at."""
    pair = seated(world, mine, theirs)
    title = " against ".join(name_of(world, who) for who in pair)
    gui.text(title, take_top(area, 36), theme.STRONG.sized(23).tinted(theme.GOLD))
    matchups.compare(gui, take_top(area, 290, 6), pair)
    kind = type_of(world, theirs)
    gui.text(f"{kind.name}: {kind.trick}.", take_top(area, 28), theme.BODY)
    for one, other in (pair, pair[::-1]):
        gui.text(labels.blow_odds(world, one, other), take_top(area, 26), theme.NOTE)


def _draw_entrant(
    gui: Gui,
    area: FRect,
    world: SchoolsWorld,
    fighters: Fighters,
    who: Entity,
    pairing: Pairing,
    linked: bool,
) -> None:
    niche = take_left(area, area.height, 8)
    if linked:
        fighters.draw_portrait(gui, who, niche, "card")
    else:
        sheet.draw_portrait(gui, fighters.figure(who), niche)
    dead = world[Gladiator][who].fate == "dead"
    if dead or who == pairing.winner:
        badge = trinket_icon("skull" if dead else "laurel", gui.px(36))
        gui.picture(badge, take_right(area, 40).center)
    if not dead:
        for _ in range(world[Gladiator][who].wounds):
            gui.picture(trinket_icon("bandages", gui.px(30)), take_right(area, 26).center)
    area = centred((area.width, min(52, area.height + 2)), area.center)
    gui.text(name_of(world, who), take_top(area, area.height * 0.54), theme.STRONG.sized(20))
    labels.draw_kind(gui, area, type_of(world, who))


def _draw_refusal(gui: Gui, area: FRect, refusal: str) -> None:
    """On two lines at most."""
    style = theme.SMALL.sized(16).tinted(theme.BAD)
    lines = gui.lines(refusal, area.width, style)
    half = -(-len(lines) // 2)
    area = centred((area.width, 19 * min(2, len(lines))), area.center)
    for words in filter(None, (" ".join(lines[:half]), " ".join(lines[half:]))):
        gui.text(words, take_top(area, 19), style, "right")
