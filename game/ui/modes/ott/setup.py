"""Choosing an OTT fighter's build and gear."""

from pygame import FRect

from game.engine.setup import Spec
from game.modes.ott.describing import build_help, gear_help, weapon_chart
from game.modes.ott.fight import OttRules
from game.modes.ott.fighters import read_spec
from game.modes.ott.odds import rules_of_gear
from game.modes.ott.tables import Weapon
from game.ui import theme
from game.ui.art.gear import icon
from game.ui.menus.draft import Draft
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_top
from game.ui.widgets.paging import paged

_ACROSS = 8
Hands = tuple[str | None, str | None]  # right and left


def edit(gui: Gui, area: FRect, draft: Draft) -> Spec:
    if "builds_and_gear" in draft.switched_off:
        words = "Builds and gear are switched off, so everyone fights alike."
        gui.paragraph(words, area, theme.NOTE, "centre")
        return draft.seat.spec
    ruleset = rules_of_gear(draft.tables, draft.house_rules)
    kit = read_spec(ruleset, draft.seat.spec)
    build = pick_build(gui, area, ruleset, kit.build)
    held = [
        *ruleset.weapons,
        *(gear_id for gear_id, gear in ruleset.protection.items() if not gear.worn),
    ]
    worn = [gear_id for gear_id, gear in ruleset.protection.items() if gear.worn]
    shown = hands_shown(ruleset, kit.held)
    right = _rack(gui, area, ruleset, draft, "Right hand", held, shown[0])
    left = _rack(gui, area, ruleset, draft, "Left hand", held, shown[1])
    in_hand = held_after(ruleset, shown, (right, left))
    armour = _rack(gui, area, ruleset, draft, "Worn", worn, next(iter(kit.worn), None))
    return Spec(tuple(filter(None, (build, *in_hand, armour))))


def hands_shown(ruleset: OttRules, held: tuple[str, ...]) -> Hands:
    """A weapon for both hands shows in both."""
    right, left = [*held, None, None][:2]
    return right, right if ruleset.hands(held[:1]) > 1 else left


def held_after(ruleset: OttRules, shown: Hands, picked: Hands) -> tuple[str, ...]:
    """What has just been picked takes the place of whatever it must."""
    held = tuple(filter(None, picked))
    if not any(ruleset.hands([item]) > 1 for item in (*held, *filter(None, shown))):
        return held
    newest = picked[1] if picked[0] == shown[0] else picked[0]
    return (newest,) if newest else ()


def pick_build(gui: Gui, area: FRect, ruleset: OttRules, chosen: str) -> str:
    gui.rubric("Build", area)
    row = take_top(area, 44, 10)
    builds = {
        build_id: ruleset.builds[build_id]
        for build_id in paged(gui, "builds", row, list(ruleset.builds), 5)
    }
    names = {build_id: build.name for build_id, build in builds.items()}
    helps = {build_id: build_help(ruleset.tables, build_id) for build_id in builds}
    return gui.segments("build", row, names, chosen, helps)


def card_of(ruleset: OttRules, gear_id: str) -> Card:
    gear = ruleset.gear(gear_id)
    charts = (weapon_chart(ruleset, gear_id, title="Chart"),) if isinstance(gear, Weapon) else ()
    return Card(gear.name, (gear_help(ruleset, gear_id),), charts=charts)


def _rack(
    gui: Gui,
    area: FRect,
    ruleset: OttRules,
    draft: Draft,
    slot: str,
    ids: list[str],
    chosen: str | None,
) -> str | None:
    gui.rubric(slot, area)
    row, picked = take_top(area, 92, 10), chosen
    shown = paged(gui, slot, row, [None, *ids], _ACROSS)
    for gear_id, cell in zip(shown, columns(row, _ACROSS, 6), strict=False):
        gear = ruleset.gear(gear_id) if gear_id else None
        card = card_of(ruleset, gear_id) if gear_id else None
        if gui.tile((slot, gear_id), cell, chosen=gear_id == chosen, card=card):
            picked = gear_id
        style = theme.SMALL.tinted(theme.PARCHMENT)
        gui.text(
            gear.name if gear else "Nothing", take_bottom(cell, 28).inflate(-8, 0), style, "centre"
        )
        if gear:
            picture = icon(gear.picture, theme.seat_colour(draft.chosen), gui.px(58))
            gui.picture(picture, cell.move(0, 3).center)
    return picked
