from dataclasses import replace

import pytest

from game.careers.schools.components import Gladiator
from game.careers.schools.rules.profiles import fighting_spec, rested_spec
from game.careers.schools.tables import SPECTACLE
from game.engine.body import Base
from game.modes.common.sides import fighter_in
from game.modes.common.spectacle.favour.state import Tokens
from game.modes.common.spectacle.favour.tokens import give, judge_turn, watch_turn
from game.modes.warhammer.components import Beaten, Health
from game.modes.warhammer.rules.ending import popularity
from tests.schools.campaigns import SCHOOLS, Campaign, ended

WOUNDS = frozenset({"lingering_wounds"})


def after_losing(tables, lost, how=None, house_rules=WOUNDS):
    """The first school's fighter loses so many W and the bout. Gives the campaign, and them."""
    campaign = Campaign(tables, house_rules=house_rules).draft()
    fought = ended(tables, campaign.match.bout, winner=1)
    world, fighter = fought.world, fighter_in(fought.world, 0)
    world.put(fighter, Health(world[Health][fighter].profile.changed("w", -lost)))
    if how:
        world.strip(fighter, Base)
        world.put(fighter, Beaten(yielded=how == "yielded", spared=True))
    campaign.match.answer(fought)
    everyone = campaign.pick().world[Gladiator]
    return campaign, min(who for who, about in everyone.items() if about.survived)


@pytest.mark.parametrize(
    ("lost", "how", "wounds"),
    [(1, None, 0), (2, None, 1), (3, "yielded", 1), (0, "yielded", 0), (0, "felled", 2)],
)
def test_a_wound_lingers_for_every_two_w_lost(tables, lost, how, wounds):
    campaign, who = after_losing(tables, lost, how)
    as_written, _ = after_losing(tables, lost, how, frozenset())
    assert campaign.world[Gladiator][who].wounds == wounds
    left, whole = (fighting_spec(one.world, who).settings["w"] for one in (campaign, as_written))
    assert left == whole - wounds


def test_only_a_games_of_rest_heals_a_wound(tables):
    campaign, who = after_losing(tables, 0, "felled")
    campaign.bout(winner=0, dice=(6, 1))
    assert campaign.world[Gladiator][who].wounds == 2
    while campaign.choice:
        campaign.pick(next(option.id for option in campaign.choice.options if option.item != who))
    for _ in range(2):
        campaign.bout(winner=0)
        while campaign.choice and campaign.choice.kind == "improve":
            campaign.pick("speed")
    assert campaign.world[Gladiator][who].wounds == 1


@pytest.mark.parametrize(("won", "needs"), [(0, 8), (2, 10), (9, 12)])
def test_tokens_won_plead_for_a_loser_spent_or_not(tables, won, needs):
    bout = Campaign(tables, house_rules=frozenset({"earned_mercy"})).draft().match.bout
    rules = SCHOOLS.mode.rules(tables, bout.setup)
    world = rules.begin()
    fighter = fighter_in(world, 0)
    for _ in range(won):
        give(world, fighter, 1, "")
        world.put(fighter, replace(world[Tokens][fighter], count=0))
    watch_turn(world, fighter)
    judge_turn(world, fighter)
    assert popularity(world, fighter) == needs
    shown = rules.scene(world).standings[0]
    assert shown.ld + sum(part.amount for part in shown.sway) == needs
    assert shown.unswayed == pytest.approx(26 / 36)


def test_without_earned_mercy_tokens_do_not_plead(tables):
    bout = Campaign(tables, house_rules=frozenset({"favour"})).draft().match.bout
    world = SCHOOLS.mode.rules(tables, bout.setup).begin()
    give(world, fighter_in(world, 0), 1, "")
    assert popularity(world, fighter_in(world, 0)) == 10


def test_even_types_changes_the_w_of_the_types_that_it_names(tables):
    even = Campaign(tables, house_rules=frozenset({"even_types"})).world.rules
    plain = Campaign(tables).world.rules
    changes = {
        kind: rested_spec(even, kind).settings["w"] - rested_spec(plain, kind).settings["w"]
        for kind in even.types
    }
    assert changes["crupellarius"] < 0 < changes["dimachaerius"]
    assert {kind: w for kind, w in changes.items() if w} == tables[SPECTACLE].even_types.w
