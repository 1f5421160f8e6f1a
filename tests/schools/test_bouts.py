"""Bouts between the types, and whole campaigns between bots."""

import re
from pathlib import Path

import pygame
import pytest

from game.bots.champion import search
from game.bots.simulation.series import Series, answers_of_bots, summarise
from game.careers.registry import load_tables
from game.careers.schools.rules.profiles import spec_for, with_crowd_favour
from game.careers.schools.tables import TYPES
from game.engine.appearance import Look
from game.engine.dice import Rng
from game.engine.setup import Setup
from game.modes.starting import fill_seats, start
from game.modes.warhammer.events import TrickCameOff
from game.modes.warhammer.kit import kit_from
from game.modes.warhammer.ruleset import tables_of
from game.modes.warhammer.sheet import dressed
from game.ui.art.figures import miniature
from tests import test_conformance as conformance
from tests.schools.campaigns import SCHOOLS, Campaign

PAIRS = [
    ("sagittarius", "secutor", "great_oval"),
    ("velite", "crupellarius", "iron_gates"),
    ("retiarius", "myrmillo", "spike_pits"),
    ("cestus", "dimachaerius", "ring_of_fire"),
    ("hoplomachus", "thraex", "iron_gates"),
]


def bout_rules(tables, kinds, players, seed, arena=None, house=()):
    seats = fill_seats(players, [spec_for(tables, tables[TYPES][kind]) for kind in kinds])
    setup = Setup("warhammer", seats, seed, arena, frozenset(house))
    return SCHOOLS.mode.rules(tables, with_crowd_favour(setup))


def tricks_in(tables, kind, foe, seed):
    heard = []
    rules = bout_rules(tables, (kind, foe), ["veteran"] * 2, seed)
    list(answers_of_bots(start(rules, lambda event, world: heard.append(event))))
    return [event.trick for event in heard if isinstance(event, TrickCameOff)]


@pytest.mark.parametrize("game", range(2 * len(PAIRS) + 1))
def test_bouts_between_types_conform(tables, monkeypatch, game):
    *kinds, arena = PAIRS[game // 2 % len(PAIRS)]
    if game == 2 * len(PAIRS):
        kinds = [kind for pair in PAIRS for kind in pair[:2] if kind not in ("cestus", "thraex")]
    players = [("veteran", "random")[(game + seat) % 2] for seat in range(len(kinds))]
    rules = bout_rules(tables, kinds, players, game, arena, ["heavy_blows"] * (game % 2))
    monkeypatch.setattr(conformance, "staged", lambda *_: rules)
    conformance.test_a_mode_conforms(tables, SCHOOLS.mode, game)


@pytest.mark.parametrize(
    ("kind", "foe", "trick"),
    [
        ("sagittarius", "thraex", "Arrow home"),
        ("cestus", "hoplomachus", "Flurry"),
        ("velite", "myrmillo", "Javelin home"),
        ("retiarius", "thraex", "A catch"),
        ("thraex", "secutor", "Hook"),
        ("dimachaerius", "cestus", "Riposte"),
        ("hoplomachus", "crupellarius", "Spear home"),
        ("secutor", "sagittarius", "Run Down"),
        ("myrmillo", "cestus", "Barge"),
        ("crupellarius", "cestus", "Shrug Off"),
    ],
)
def test_the_veteran_brings_off_each_types_trick(tables, kind, foe, trick):
    assert any(trick in tricks_in(tables, kind, foe, seed) for seed in range(8))


def test_no_two_types_have_the_same_outline(tables):
    def outline(row):
        kit = kit_from(tables_of(tables), spec_for(tables, row))
        sprite = miniature(dressed(tables_of(tables), kit, Look()), (200, 0, 0), 40.0)
        sheet = pygame.Surface((160, 180), pygame.SRCALPHA)
        sprite.draw(sheet, (80, 160))
        return pygame.mask.from_surface(sheet)

    masks = [outline(row) for row in tables[TYPES].values()]
    for number, one in enumerate(masks):
        for other in masks[:number]:
            assert one.overlap_area(other, (0, 0)) < 0.92 * max(one.count(), other.count())


def test_sim_plays_whole_campaigns_and_reports_the_types_and_the_spared(tables):
    series = Series("schools", tables, ("veteran", "random"), 3, house_rules=frozenset({"fatigue"}))
    report = series.play(0)
    summary = summarise(series, [report])
    assert (summary["finished"], summary["rounds_mean"], summary["wins"]) == (1, 8, [1, 0])
    assert list(summary["types"]) == list(tables[TYPES])
    assert sum(bouts for _, bouts, _ in report.tally.types) == 32
    assert summary["spared"] == report.tally.spared / report.tally.pleas
    assert series.play(0).digest == report.digest


def test_the_type_in_the_docs_loads_and_ropes_its_foe(tmp_path):
    page = (Path(__file__).parents[2] / "docs/modding/schools.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"```yaml\n# (\S+)\n(.*?)```", page, re.DOTALL):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text, encoding="utf-8")
    tables = load_tables([tmp_path], SCHOOLS)
    assert any("A catch" in tricks_in(tables, "laquearius", "thraex", seed) for seed in range(8))


def test_the_champion_weighs_its_draft_by_the_card(tables):
    campaign = Campaign(tables).put_forward("retiarius", "velite")
    advice = search.advise(campaign.match.view(), Rng(1))
    assert {weighed.pick.id for weighed in advice.weighed} == set(campaign.offered)
    assert len({round(weighed.worth, 3) for weighed in advice.weighed}) > 1
