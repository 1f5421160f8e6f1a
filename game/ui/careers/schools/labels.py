"""What is shown of a type or a gladiator: attributes as pips, and cards of kit and odds."""

from pygame import FRect

from game.careers.schools.components import Gladiator, school_of, type_of
from game.careers.schools.rules.profiles import (
    Scores,
    base_scores,
    fatigued_attribute,
    rested_spec,
    scores_of,
    seat_for,
    trained_scores,
)
from game.careers.schools.rules.wounds import rest_needed
from game.careers.schools.ruleset import Ruleset, SchoolsWorld
from game.careers.schools.tables import Attribute, GladiatorType
from game.engine.body import name_of
from game.engine.events import counted, signed
from game.engine.setup import Spec
from game.engine.world import Entity
from game.modes.warhammer.descriptions import explain
from game.modes.warhammer.kit import kit_from
from game.modes.warhammer.odds import one_attack
from game.modes.warhammer.rows import Gear
from game.modes.warhammer.traits import weapons_among
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.careers.fighters import Fighters
from game.ui.widgets.cards import Card, percent
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, take_bottom, take_left, take_top

WEIGHT_COLOURS = {"light": (0x8F, 0xD0, 0xE8), "medium": theme.GOLD, "heavy": (0xF0, 0x8C, 0x6C)}
_MOST_PIPS = 7


def draw_kind(gui: Gui, area: FRect, row: GladiatorType) -> None:
    style = theme.NOTE.tinted(WEIGHT_COLOURS[row.weight])
    gui.text(f"{row.name}, {row.weight}", area, style)


def draw_scores(gui: Gui, area: FRect, scores: Scores, base: Scores, trained: Scores) -> None:
    """Takes a row for each off the area. What was gained is green, and what fatigue takes red."""
    for attribute, score in scores.items():
        row = take_top(area, 23)
        gui.text(attribute.capitalize(), take_left(row, 66, 2), theme.SMALL)
        gui.text(str(score), take_left(row, 16, 2), theme.STRONG.sized(18))
        step = min(15.0, row.width / max(_MOST_PIPS - 1, trained[attribute]))
        for pip in range(trained[attribute]):
            gained = theme.GOOD if pip >= base[attribute] else theme.SAND
            spot = centred((step - 3, 11), take_left(row, step).center)
            gui.plate(spot, theme.BAD if pip >= score else gained, None, radius=3)


def profile_words(spec: Spec) -> str:
    return ", ".join(f"{stat.upper()} {n}" for stat, n in spec.settings.items() if stat != "ld")


def type_card(rules: Ruleset, kind: str, scores: Scores, title: str = "") -> Card:
    warhammer, row = rules.warhammer, rules.types[kind]
    kit = [warhammer.takeable[name] for name in dict.fromkeys(row.takes)]
    useful = [item for item in kit if not isinstance(item, Gear) or item.modifiers or item.missile]
    notes = [f"{item.name}: {explain(warhammer, item)}" for item in useful]
    if len(weapons_among(warhammer, kit_from(warhammer, Spec(row.takes)).gear)) > 1:
        notes.insert(0, f"Two weapons: {signed(warhammer.attack.second_weapon_attacks)} attack.")
    return Card(title or row.name, (f"{profile_words(rested_spec(rules, kind, scores))}.", *notes))


def gladiator_card(world: SchoolsWorld, who: Entity) -> Card:
    title = f"{name_of(world, who)}, school of {name_of(world, school_of(world, who))}"
    card = type_card(world.rules, world[Gladiator][who].type, scores_of(world, who), title)
    if not (wounds := world[Gladiator][who].wounds):
        return card
    left, rest = seat_for(world, who).spec.settings["w"], rest_needed(world, who)
    hurt = f"With {counted(wounds, 'wound')}, they start a bout on {left} W."
    cure = f" They are whole after {rest} Games of rest." if rest else ""
    return card._replace(notes=(card.notes[0], hurt + cure, *card.notes[1:]))


def blow_odds(world: SchoolsWorld, one: Entity, other: Entity) -> str:
    warhammer = world.rules.warhammer
    kits = [kit_from(warhammer, seat_for(world, fighter).spec) for fighter in (one, other)]
    chance = float(one_attack(warhammer, *kits, promptly=True).shares["wound"])
    return f"{name_of(world, one)}’s first blow wounds {percent(chance)} of the time."


def gain_words(rules: Ruleset, kind: str, scores: Scores, gain: Attribute) -> str:
    before = rested_spec(rules, kind, scores).settings
    after = rested_spec(rules, kind, {**scores, gain: scores[gain] + 1}).settings
    changes = [f"{stat.upper()} {n}" for stat, n in after.items() if before.get(stat) != n]
    return ", ".join(changes) or "no stat changes"


def draw_gladiator(
    gui: Gui, area: FRect, world: SchoolsWorld, fighters: Fighters, who: Entity, cheers: bool
) -> None:
    kind, survived = type_of(world, who), world[Gladiator][who].survived
    gui.text(kind.trick, take_bottom(area, 26, 2), theme.SMALL.tinted(theme.PARCHMENT))
    alcove = take_left(area, area.width * 0.48, 10)
    fighters.draw_model(gui, who, alcove, "cheer" if cheers else None)
    gui.text(name_of(world, who), take_top(area, 34), theme.STRONG.sized(25))
    draw_kind(gui, take_top(area, 24, 10), kind)
    scores = scores_of(world, who), base_scores(kind), trained_scores(world, who)
    draw_scores(gui, area, *scores)
    take_top(area, 10)
    rudis_after = world.rules.campaign.rudis_after
    gui.text(f"Survived {survived} of {rudis_after}", take_top(area, 24), theme.SMALL)
    gui.bar(take_top(area, 14, 8), survived / rudis_after, theme.GOLD)
    style = theme.SMALL.tinted(theme.BAD)
    if weary := fatigued_attribute(world, who):
        gui.text(f"Fatigue lowers {weary.capitalize()}", take_top(area, 22), style)
    if wounds := world[Gladiator][who].wounds:
        gui.text(f"{counted(wounds, 'wound')}: −{wounds} W", take_top(area, 22), style)
        for wound in range(wounds):
            spot = alcove.left + 22, alcove.bottom - 24 - 30 * wound
            gui.picture(trinket_icon("bandages", gui.px(42)), spot)
