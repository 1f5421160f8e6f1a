import pytest

from game.engine.questions import Pick
from game.modes.common.steps import effects
from game.modes.trince.components import Profile
from game.modes.trince.rules.floor import scenery
from game.modes.trince.rules.gear import weapons
from tests.trince.bout import Bout, grid


@pytest.fixture
def bout(tables):
    return Bout(tables, house=["trophies", "scenery"])


def strike(bout, monster, *dice, verb="attack"):
    bout.note(attacks=0)
    bout.do(f"{verb}:{monster}", *dice)


def tough(bout, kind, column=5, row=5):
    return bout.add(kind, column, row, wounds=50, fear=0)


def arm_with(bout, kind):
    owner = bout.add(kind, 1, 1)
    weapons.let_fall(bout.world, owner, grid.square(1, 1))
    weapons.take_up(bout.world, weapons.lying(bout.world)[-1])
    bout.world.destroy(owner)


def lying(bout):
    return {weapon.name: bout.square(weapon.entity) for weapon in bout.scene.trophies.weapons}


def test_sixes_take_parts_in_order_until_there_are_none(bout):
    minotaur = tough(bout, "minotaur")
    strike(bout, minotaur, 5, 3)
    assert bout.scene.figure(minotaur).lost == ()
    for _ in range(4):
        strike(bout, minotaur, 6, 3)
    profile = bout.world[Profile][minotaur]
    assert (profile.attacks, profile.move, profile.strength) == (1, 3, 3)
    assert bout.scene.figure(minotaur).lost == ("arm", "leg", "arm", "weapon")
    assert [part.part for part in bout.scene.remains] == ["arm", "leg", "arm"]
    assert (list(lying(bout)), bout.score.excited) == (["Great axe"], 3)


@pytest.mark.parametrize(
    ("kind", "field", "value"),
    [("harpy", "habits", ()), ("giant_scorpion", "traits", ()), ("hydra", "attacks", 3)],
)
def test_a_wing_grounds_a_sting_takes_the_venom_and_a_head_an_attack(bout, kind, field, value):
    monster = tough(bout, kind)
    strike(bout, monster, 6, 3)
    assert getattr(bout.world[Profile][monster], field) == value


def test_a_six_that_is_absorbed_takes_nothing(bout):
    orc = tough(bout, "orc")
    effects.start(bout.world, orc, "shielded")
    strike(bout, orc, 6, 3)
    assert bout.scene.figure(orc).lost == ()


def test_as_written_a_six_takes_nothing_and_no_weapon_falls(tables):
    bout = Bout(tables)
    orc = bout.add("orc", 5, 5)
    strike(bout, orc, 6, 6)
    assert (bout.scene.remains, bout.scene.litter, bout.scene.trophies) == ((), (), None)


@pytest.mark.parametrize(("art", "part"), [("harpy", "wing"), ("bear", "leg")])
def test_a_mods_monster_has_the_parts_of_its_art_or_the_usual_ones(modded, art, part):
    tables = modded(monsters=f"beast: {{like: orc, name: Beast, art: {art}}}")
    bout = Bout(tables, house=["trophies"])
    beast = tough(bout, "beast")
    strike(bout, beast, 6, 3)
    assert bout.scene.figure(beast).lost == (part,)


def test_a_disarm_knocks_the_bow_beside_its_owner_who_shoots_no_more(bout):
    archer = tough(bout, "goblin_archer")
    strike(bout, archer, 5, verb="disarm")
    assert lying(bout) == {"Short bow": (4, 4)}
    assert (bout.world[Profile][archer].reach, "disarmed" in bout.under(archer)) == (1, True)


def test_the_slain_drop_weapons_and_only_an_empty_hand_takes_one_unasked(bout):
    orc, goblin = bout.add("orc", 5, 5), bout.add("goblin", 7, 5)
    strike(bout, orc, 5, 6)
    bout.do((5, 5))
    assert bout.scene.figure(bout.me).outfit.right_hand == "orc_axe"
    strike(bout, goblin, 5, 6)
    bout.do((7, 5))
    assert (bout.scene.trophies.held.name, lying(bout)) == ("Hand axe", {"Spear": (7, 5)})
    bout.do(f"take:{weapons.lying(bout.world)[0]}")
    assert (bout.scene.trophies.held.name, lying(bout)) == ("Spear", {})


def test_an_axe_adds_damage_until_it_breaks(bout):
    arm_with(bout, "orc")
    zombie = tough(bout, "zombie")
    for _ in range(4):
        strike(bout, zombie, 5, 2)
    assert (bout.wounds(zombie), bout.scene.trophies.held) == (50 - 3 * 4 - 3, None)


def test_a_bow_strikes_from_afar_and_is_not_worn_in_melee(bout):
    arm_with(bout, "centaur")
    far, near = tough(bout, "zombie", 4, 1), tough(bout, "zombie", 5, 5)
    strike(bout, far, 5, 2)
    strike(bout, near, 5, 2)
    assert (bout.square(), bout.wounds(far), bout.scene.trophies.held.uses) == ((4, 5), 47, 3)


def test_a_thrown_weapon_wounds_the_first_in_its_way_and_falls_there(bout):
    arm_with(bout, "minotaur")
    aimed_at, between = tough(bout, "zombie", 8, 5), tough(bout, "troll", 6, 5)
    seen = bout.world.rules.forecast(bout.world, bout.choice, Pick(f"throw:{aimed_at}"), {})
    assert "Troll: loses 5 wounds (great axe)." in seen.notes
    bout.do(f"throw:{aimed_at}")
    assert (bout.wounds(aimed_at), bout.wounds(between), bout.turn.attacks) == (50, 45, 1)
    assert (lying(bout), bout.scene.trophies.held) == ({"Great axe": (6, 5)}, None)


@pytest.mark.parametrize(("floor", "left"), [("four_pillars", 50), ("the_bridge", 47)])
def test_a_pillar_stops_a_throw_and_a_pit_does_not(bout, floor, left):
    scenery.set_floor(bout.world, floor)
    arm_with(bout, "orc")
    bout.put(bout.me, 3, 5)
    zombie = tough(bout, "zombie", 3, 1)
    bout.do(f"throw:{zombie}")
    assert (bout.wounds(zombie), lying(bout)) == (left, {"Hand axe": (3, 4 if left == 50 else 1)})


def test_only_the_newest_weapons_stay_on_the_sand(bout):
    for column in range(1, 7):
        weapons.let_fall(bout.world, bout.add("orc", column, 1), grid.square(column, 1))
    assert [bout.square(weapon)[0] for weapon in weapons.lying(bout.world)] == [3, 4, 5, 6]
