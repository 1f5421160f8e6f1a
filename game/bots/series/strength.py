"""How strong a drafted fighter is: their odds against a plain one, by the mode's own rules."""

from functools import singledispatch

from game.bots.common.free_for_all import strength_from
from game.bots.ott.outlasting import strength_of
from game.bots.warhammer.worth import bout_win_chance
from game.careers.series.armouries import Armoury, OttArmoury, WarhammerArmoury
from game.engine.setup import Spec
from game.modes.ott.fighters import read_spec
from game.modes.warhammer.kit import kit_from


@singledispatch
def strength(armoury: Armoury, spec: Spec) -> float:
    raise NotImplementedError


@strength.register
def _in_ott(armoury: OttArmoury, spec: Spec) -> float:
    return strength_of(armoury.ott, read_spec(armoury.ott, spec))


@strength.register
def _in_warhammer(armoury: WarhammerArmoury, spec: Spec) -> float:
    tables = armoury.warhammer
    plain = kit_from(tables, Spec(armoury.weapons[:1]))
    return strength_from(bout_win_chance(tables, kit_from(tables, spec), plain))
