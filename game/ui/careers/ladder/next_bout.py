"""The characters who fight next, and the bets on them."""

from pygame import FRect

from game.careers.arenas import arena_in_turn
from game.careers.ladder.components import Agenda, Character, Player
from game.careers.ladder.rules.bookmaker import odds_on, winnings
from game.careers.ladder.ruleset import LadderWorld
from game.engine.body import name_of
from game.engine.questions import Choice
from game.engine.rules import Result
from game.engine.world import Entity
from game.modes.common.arenas import ARENAS
from game.ui import theme
from game.ui.careers.drawing import line_up
from game.ui.careers.fighters import Fighters
from game.ui.careers.matchups import CHANCE_HEIGHT, Matchups, card_of, draw_chance, source_of
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, columns, take_bottom, take_left, take_top

_STAKE_DIVISORS = {"A tenth": 10, "A quarter": 4, "Half": 2, "All of it": 1}


def draw_characters(
    gui: Gui,
    area: FRect,
    world: LadderWorld,
    fighters: Fighters,
    matchups: Matchups,
    backing: Choice | None,
    result: Result | None,
) -> str | None:
    picked = None
    title = "Back a champion" if backing else "The winner" if result else "The fighters"
    if world.rules.with_arenas_in_turn and not result:
        title += f" in {world.rules.tables[ARENAS][arena_in_turn(world)].name}"
    gui.rubric(title, area)
    bets = {option.target: option.id for option in backing.options} if backing else {}
    shown = [
        player.character
        for player in world[Player].values()
        if not result or player.seat in result.winners
    ]
    # While anybody shops or is dead, the fight that would be estimated is not the one to come.
    is_set = not result and all(task == "bet" for task, _ in world.fact(Agenda).tasks)
    estimate = matchups.estimate(shown, looked_at=True) if is_set else None
    if estimate:
        gui.text(source_of(estimate), take_bottom(area, 24), theme.SMALL, "centre")
    for seat, cell in enumerate(line_up(area, len(shown), 270, 460)):
        character = shown[seat]
        has_odds = is_set and world.rules.bookmaker
        card = card_of(fighters.figure(character), _odds_help(world, character) if has_odds else "")
        if character in bets and gui.tile(bets[character], cell, card=card):
            picked = bets[character]
        cell.inflate_ip(-20, -16)
        if estimate:
            draw_chance(gui, take_bottom(cell, CHANCE_HEIGHT), estimate, seat)
        if has_odds:
            _draw_odds(gui, take_bottom(cell, 28), world, character)
        with gui.usual_text():
            build = world.rules.ott.builds[world[Character][character].build].name
            gui.text(build, take_bottom(cell, 22), theme.SMALL, "centre")
        _draw_name(gui, take_bottom(cell, 48), name_of(world, character))
        fighters.draw_model(gui, character, cell, "cheer" if result else None)
    return picked


def draw_stake(
    gui: Gui,
    area: FRect,
    world: LadderWorld,
    fighters: Fighters,
    matchups: Matchups,
    choice: Choice,
    stakes: dict[int, int],
) -> str | None:
    """`stakes` keeps the amount that each seat has on show."""
    most = len(choice.options)  # there is one for each stake, from 1 gold up
    is_capped = most < world[Player][choice.who].gold
    gui.rubric(f"The stake: the bookmaker takes up to {most}" if is_capped else "The stake", area)
    backed = choice.options[0].target
    assert backed
    area = centred((940, min(area.height, 400)), area.center)
    runners = [player.character for player in world[Player].values()]
    runner, estimate = take_left(area, 270, 50), matchups.estimate(runners, looked_at=True)
    draw_chance(gui, take_bottom(runner, CHANCE_HEIGHT, 6), estimate, runners.index(backed))
    if world.rules.bookmaker:
        _draw_odds(gui, take_bottom(runner, 28), world, backed)
    fighters.draw_model(gui, backed, runner)
    area = centred((620, 244), area.center)
    stake = min(stakes.get(choice.seat, 1), most)
    stake += gui.stepper("stake", take_top(area, 60, 10), f"{stake} gold")
    cells = columns(take_top(area, 46, 20), len(_STAKE_DIVISORS))
    for cell, (label, divisor) in zip(cells, _STAKE_DIVISORS.items(), strict=True):
        if gui.button(label, cell):
            stake = most // divisor
    stake = stakes[choice.seat] = max(1, min(stake, most))
    prize = "a share of the pot"
    if world.rules.bookmaker:
        prize = f"{winnings(world, backed, stake)} more"
    words = f"If it comes in: your {stake} gold back, and {prize}."
    gui.text(words, take_top(area, 30, 14), theme.BODY.tinted(theme.GOLD), "centre")
    keyed = gui.input.take(Command.PROCEED)
    placed = gui.button("Place the bet", area, chosen=True, hint="Space", shortcut=keyed)
    return choice.options[stake - 1].id if placed else None


def _draw_odds(gui: Gui, area: FRect, world: LadderWorld, character: Entity) -> None:
    words, style = f"Pays {float(odds_on(world, character)):g} to 1", theme.STRONG.sized(21)
    worth, small = f"good over {_even_chance(world, character):.0%}", theme.SMALL.sized(15)
    with gui.usual_text():
        roomy = gui.width_of(words, style) + gui.width_of(worth, small) + 8 < area.width
        gui.text(words, area, style.tinted(theme.GOLD), "left" if roomy else "centre")
        gui.text(worth if roomy else "", area, small, "right")


def _even_chance(world: LadderWorld, character: Entity) -> float:
    """At which a bet on them neither gains nor loses in the long run."""
    return float(1 / (1 + odds_on(world, character)))


def _odds_help(world: LadderWorld, character: Entity) -> str:
    even = _even_chance(world, character)
    return f"At these odds, a bet is a good one if their chance is over {even:.0%}."


def _draw_name(gui: Gui, area: FRect, name: str) -> None:
    """On two lines, if it is too long for one."""
    with gui.usual_text():
        if gui.width_of(name, theme.STRONG) <= area.width:
            gui.text(name, area, theme.STRONG, "centre")
        else:
            gui.paragraph(name, area, theme.STRONG.sized(18), "centre")
