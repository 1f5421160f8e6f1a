"""What a career may hand to a bout: re-rolls, any LD, and stats that no builder sells."""

import pygame
import pytest

from game.engine.appearance import Look, Outfit
from game.engine.setup import Spec
from game.modes.warhammer.kit import read_spec, spec_of
from game.modes.warhammer.rules.ending import most_that_spares
from game.modes.warhammer.ruleset import tables_of
from game.modes.warhammer.sheet import dressed
from game.ui.art.figures import FACES, portrait
from tests.warhammer.bouts import A_FIRST, GLANCE, MISS, charge, kit_of, locked


def rerolls_shown(bout):
    return [tag.value for tag in bout.figure(bout.a).tags if tag.label == "Re-roll"]


def test_a_reroll_is_spent_on_the_first_miss_and_only_then(tables):
    bout = locked(tables, "hand_weapon,rerolls=1")
    bout.play(A_FIRST, GLANCE, MISS)
    assert rerolls_shown(bout) == [""]
    bout.play(A_FIRST, MISS, GLANCE, MISS)
    assert bout.rolls[:2] == ["To hit 4+", "Re-roll 4+"]
    assert not rerolls_shown(bout)
    assert bout.play(A_FIRST, MISS, MISS).rolls == ["To hit 4+"] * 2


def test_a_skill_that_rolls_again_spends_no_reroll(tables):
    bout = charge(tables, "sword,expert_swordsman,rerolls=2", "hand_weapon", MISS, MISS, MISS)
    assert rerolls_shown(bout) == ["×2"]


@pytest.mark.parametrize(("ld", "most"), [(-4, 2), (0, 2), (40, 11)])
def test_any_ld_and_stats_beyond_the_builder_can_be_staged(tables, ld, most):
    warhammer, spec = tables_of(tables), Spec(("sword",), {"ws": 6, "a": 3, "ld": ld, "rerolls": 1})
    kit = read_spec(warhammer, spec)
    assert spec_of(warhammer, kit) == spec
    assert most_that_spares(warhammer, kit.profile.ld) == most


@pytest.mark.parametrize("body", ["man", "woman"])
def test_a_look_leaves_its_own_helmet_behind(tables, body):
    def drawn(outfit):
        return pygame.image.tobytes(portrait(outfit, (200, 0, 0), 32), "RGBA")

    looks = [Look(body, 0, face) for face in range(FACES)]
    here = [drawn(dressed(tables_of(tables), kit_of(tables, "sword"), look)) for look in looks]
    assert [n for n, look in enumerate(looks) if drawn(Outfit(look)) != here[n]] == [0, 5]
