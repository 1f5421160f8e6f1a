"""A challenge's tile: its terms, the foe's build under them, the reward and the estimate."""

from pygame import FRect

from game.bots.simulation.estimates import Estimate
from game.careers.pits.components import Stable, points_spent
from game.careers.pits.rules import challenges
from game.careers.pits.ruleset import PitsWorld
from game.careers.pits.tables import Challenges
from game.engine.body import name_of
from game.engine.events import counted, signed
from game.engine.world import Entity
from game.modes.warhammer.kit import Kit
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.careers.drawing import draw_fitted
from game.ui.careers.matchups import CHANCE_HEIGHT, draw_chance, forecast_of
from game.ui.careers.pits import labels
from game.ui.careers.pits.odds import mercy_at
from game.ui.colours import mix
from game.ui.widgets.cards import Card, percent
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_left, take_right, take_top

_COMPARED = ("ws", "s", "t", "w", "i", "a")


def draw_challenge(
    gui: Gui,
    cell: FRect,
    world: PitsWorld,
    rule: Challenges,
    pair: tuple[Entity, Entity],
    odds: Estimate,
) -> FRect:
    """Gives the room for the foe's portrait."""
    (_, foe), (mine, theirs) = pair, challenges.kits_for(world, *pair)
    cell = cell.inflate(-24, -16)
    draw_chance(gui, take_bottom(cell, CHANCE_HEIGHT, 2), odds)
    title, about = words_of_terms(world, rule, pair)
    head = take_top(cell, 28)
    if challenge := challenges.challenge_between(world, *pair):
        purse = challenges.purse_for(rule, challenge.risk)
        danger = rule.rewards.index(purse) / max(1, len(rule.rewards) - 1)
        ends = (theme.GOOD, theme.GOLD) if danger < 0.5 else (theme.GOLD, theme.BAD)
        style = theme.STRONG.sized(19).tinted(mix(*ends, danger * 2 - (danger >= 0.5)))
        gui.text(purse.name, take_right(head, gui.width_of(purse.name, style) + 2, 4), style)
    gui.text(title, head, theme.STRONG.sized(21))
    draw_fitted(gui, about, take_top(cell, 44, 2), theme.SMALL.sized(16))
    prize = take_bottom(cell, 28)
    gui.text(
        f"{percent(mercy_at(world.rules, mine.profile.ld))} spared", prize, theme.SMALL, "right"
    )
    gui.text(reward_of(world, rule, pair), prize, theme.STRONG.sized(19).tinted(theme.GOLD))
    _draw_stats(gui, take_bottom(cell, 60, 2), mine, theirs)
    niche = take_left(cell, cell.height, 8)
    gui.text(name_of(world, foe), take_top(cell, 26), theme.STRONG.sized(20))
    draw_fitted(gui, labels.gear_of(world, theirs), cell, theme.SMALL.sized(15))
    return niche


def _draw_stats(gui: Gui, area: FRect, mine: Kit, theirs: Kit) -> None:
    """The foe's over the gladiator's own, with the higher in gold."""
    keys, small = take_left(area, 40), theme.SMALL.sized(14)
    take_top(keys, 18)
    for key in ("Foe", "You"):
        gui.text(key, take_top(keys, 21), theme.SMALL.sized(15))
    for stat, cell in zip(_COMPARED, columns(area, len(_COMPARED), 3), strict=True):
        gui.plate(cell, theme.WELL, None, radius=5, opacity=0.7)
        gui.text(stat.upper(), take_top(cell, 18), small, "centre")
        ratings = theirs.profile.rating(stat), mine.profile.rating(stat)
        for rating in ratings:
            colour = theme.GOLD if rating > min(ratings) else theme.PARCHMENT
            style = theme.STRONG.sized(17).tinted(colour)
            gui.text(str(rating), take_top(cell, 21), style, "centre")


def words_of_terms(
    world: PitsWorld, rule: Challenges, pair: tuple[Entity, Entity]
) -> tuple[str, str]:
    if not challenges.challenge_between(world, *pair):
        stake = f"It takes {rule.title_renown} renown, and failing costs {rule.title_stake}."
        return "The Overseer", stake
    terms = challenges.terms_between(world, *pair)
    return (terms.name, terms.about) if terms else ("A challenge", "")


def reward_of(world: PitsWorld, rule: Challenges, pair: tuple[Entity, Entity]) -> str:
    if not (challenge := challenges.challenge_between(world, *pair)):
        return "The title"
    purse, earns = challenges.purse_for(rule, challenge.risk), world.rules.pits.experience
    return f"{purse.renown} renown, {counted(earns.winning + earns.living + purse.points, 'point')}"


def card_of(world: PitsWorld, pair: tuple[Entity, Entity], odds: Estimate) -> Card:
    """Both builds in full, and how the house came by the risk."""
    kits, forecast = challenges.kits_for(world, *pair), forecast_of(odds)
    notes = []
    for who, kit in zip(pair, kits, strict=True):
        notes.append(f"{name_of(world, who)}: {labels.gear_of(world, kit)}.")
        notes.append(labels.profile_words(kit.profile))
    if challenge := challenges.challenge_between(world, *pair):
        terms = challenges.terms_between(world, *pair)
        by_terms, spent = terms.risk if terms else 0, points_spent(world, pair[1])
        notes.append(
            f"Risk {signed(challenge.risk)}: their {spent} points against your"
            f" {spent + by_terms - challenge.risk}, and {signed(by_terms)} for the terms."
        )
    return Card(name_of(world, pair[1]), (*notes, *forecast.notes), forecast=forecast)


def draw_renown(gui: Gui, area: FRect, world: PitsWorld, rule: Challenges, seat: int) -> None:
    renown = {about.seat: about.renown for about in world[Stable].values()}
    mine, due = renown.pop(seat), rule.title_renown
    help = f"Challenges win it, and it outlives your gladiators. {due} earns the title bout."
    gui.explain("renown", area, Card("Renown", (help,)))
    gui.picture(trinket_icon("laurel", gui.px(44)), take_left(area, 46, 8).center)
    row, ahead = take_top(area, 36), f"Best rival: {max(renown.values(), default=0)}"
    words = "The Overseer will meet you" if mine >= due else f"A title bout at {due}"
    gui.text(f"{mine} renown", take_left(row, 140), theme.STRONG.sized(24))
    gui.text(ahead if renown else "", row, theme.SMALL)
    gui.text(words, row, theme.NOTE.tinted(theme.GOLD if mine >= due else theme.MUTED), "right")
    gui.bar(take_top(area, 18), mine / due, theme.GOLD)
