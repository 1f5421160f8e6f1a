"""The picture and the card of a thing on the rack, in each mode."""

from functools import singledispatch
from typing import NamedTuple

from game.careers.series.armouries import Armoury, OttArmoury, WarhammerArmoury
from game.engine.events import counted
from game.modes.ott.describing import build_help
from game.modes.warhammer.descriptions import explain
from game.ui.modes.ott.setup import card_of
from game.ui.widgets.cards import Card

_TRINKETS = {  # for builds and skills; a mod's own get a scroll
    "brutal": "boon_rage",
    "agile": "boon_speed",
    "strike_to_injure": "boon_blood",
    "step_aside": "boon_step",
    "mighty_blow": "boon_axe",
    "resilient": "boon_heart",
    "jump_up": "boon_whirl",
    "dodge": "boon_speed",
}


class Shown(NamedTuple):
    card: Card
    art: str
    is_gear: bool  # or else its art is a trinket
    worth: str = ""  # a guide for whoever has not read its card


@singledispatch
def shown(armoury: Armoury, thing: str) -> Shown:
    raise NotImplementedError


@shown.register
def _in_ott(armoury: OttArmoury, thing: str) -> Shown:
    ott = armoury.ott
    if thing in ott.builds:
        card = Card(f"{armoury.name(thing)} build", (build_help(ott.tables, thing),))
        return Shown(card, _TRINKETS.get(thing, "scroll"), is_gear=False)
    return Shown(card_of(ott, thing), ott.gear(thing).picture, is_gear=True)


@shown.register
def _in_warhammer(armoury: WarhammerArmoury, thing: str) -> Shown:
    tables = armoury.warhammer
    card = Card(armoury.name(thing), (explain(tables, tables.takeable[thing]),))
    worth = f"Worth {counted(tables.wares[thing].cost, 'point')}"
    if thing in tables.skills:
        return Shown(card, _TRINKETS.get(thing, "scroll"), is_gear=False, worth=worth)
    return Shown(card, tables.gear[thing].picture, is_gear=True, worth=worth)
