"""Whatever a mod does to the tables, it is refused with a place or it plays to an end."""

import json
from collections import Counter

import pytest

from game.bots.registry import bots_for
from game.bots.simulation.series import Series, answers_of_bots
from game.careers.ladder.rules.shop import SHOP
from game.careers.registry import GAMES, SCHEMAS, load_tables
from game.content.faults import BadTables
from game.engine.dice import Rng
from game.engine.questions import Fought, Pick
from game.engine.setup import Spec
from game.modes.starting import start
from game.modes.trince.tables import MONSTERS
from tests.modding.folders import weapons, write
from tests.modding.mutating import subjects, try_mutant
from tests.ott.fights import apart


def test_a_mutant_of_each_table_is_refused_with_a_place_or_can_be_played(tables, tmp_path):
    found = subjects(tables)
    assert {subject.table.name for subject in found} == {table.name for table in SCHEMAS}
    outcomes = Counter(
        try_mutant(subject, 0, tmp_path / subject.name, most_bouts=2) for subject in found
    )
    assert outcomes["refused"] > 0
    assert outcomes["finished"] > len(found) / 2


def test_a_base_table_that_a_mod_spoils_through_another_is_the_mods_fault(tmp_path, tables):
    level_3 = [entry for entry, monster in tables[MONSTERS].items() if monster.level == 3]
    write(
        tmp_path, "trince/monsters.yaml", "".join(f"{entry}: {{level: 2}}\n" for entry in level_3)
    )
    with pytest.raises(BadTables, match=r"No monster is of level 3.*See also.*arena") as caught:
        load_tables([tmp_path], GAMES["trince"])
    assert {fault.path for fault in caught.value.faults} == {tmp_path / "trince/monsters.yaml"}


@pytest.mark.parametrize("effect", ["no_effect", "disarm", "knock_back"])
def test_a_weapon_that_never_hurts_does_not_hang_a_fight(tmp_path, effect):
    mod = weapons(tmp_path, f"feather: {{name: Feather, cost: 0, chart: {{1-6: {effect}}}}}")
    tables = load_tables([mod], GAMES["ott"])
    report = Series("ott", tables, ("veteran",) * 2, 0, (Spec(("feather",)),)).play(0)
    assert report.finished
    assert len(report.winners) == 1


def test_odds_tooltips_bots_and_the_shop_follow_a_modded_chart(tables, tmp_path, harena):
    mod = weapons(tmp_path / "mod", "hammer: {cost: 1, chart: {1-6: impale}}")
    modded = load_tables([mod], GAMES["ladder"])

    def tooltip(tables):
        fight = apart(tables, "hammer")
        told = fight.world.rules.forecast(fight.world, fight.choice, Pick(f"attack:{fight.b}"), {})
        return next(chance.share for chance in told.chances if chance.label == "and kill")

    def bot(tables):
        fight = apart(tables, "sword,shield", inches=11, litter=[("hammer", (-3, 0))])
        return fight.choice.option(bots_for("ott")["veteran"](fight.match.view(), Rng(0))).verb

    def shop(tables):
        match = start(Series("ladder", tables, ("veteran",) * 2, 0).rules(0))
        while not any(match.choice.kind == SHOP for _ in answers_of_bots(match)):
            fight = start(GAMES["ott"].rules(tables, match.bout.setup))
            list(answers_of_bots(fight))
            match.answer(Fought(fight.world))
        return bots_for("ladder")["veteran"](match.view(), Rng(0)).id

    printed = harena("odds", "ott", "--a", "hammer", "--b", "sword", "--mod", mod, "--json")
    assert json.loads(printed)["a_kills"] == "5/18"
    assert (tooltip(tables), tooltip(modded)) == (5 / 108, 5 / 18)
    assert bot(tables) != bot(modded) == "fetch"
    assert shop(tables) != shop(modded) == "buy:hammer"
