"""Taking a gladiator into a school."""

from collections.abc import Sequence

from game.careers.schools.components import Gladiator, Pairing, School, stable_of
from game.careers.schools.ruleset import Ruleset, SchoolsWorld
from game.careers.schools.tables import WEIGHTS
from game.careers.stories import fresh_name
from game.content.faults import listed
from game.engine.appearance import Look
from game.engine.body import Name, name_of
from game.engine.dice import Rng
from game.engine.events import Announced
from game.engine.questions import Choice, Option, Pick, Rule
from game.engine.world import Entity

RECRUIT = "recruit"
_LOOKS = 840  # skins and faces wrap round, and this divides evenly by however many there are


def why_not_take(rules: Ruleset, held: Sequence[str], kind: str) -> str:
    """Empty if a stable of these types may add that one."""
    weights = {rules.types[each].weight for each in (*held, kind)}
    lacking = [f"a {weight}" for weight in WEIGHTS if weight not in weights]
    places = rules.campaign.stable - len(held)
    if places < 1:
        return f"A stable has {rules.campaign.stable} gladiators."
    if len(lacking) >= places:
        return f"A stable has one of each weight, and this one still needs {listed(lacking)}."
    return ""


def types_in(world: SchoolsWorld, school: Entity) -> list[str]:
    return [world[Gladiator][each].type for each in stable_of(world, school)]


def recruit(world: SchoolsWorld, school: Entity) -> Rule[None]:
    rules, held = world.rules, types_in(world, school)
    offers = [
        Option(each, RECRUIT, row.name, refusal=why_not_take(rules, held, each))
        for each, row in rules.types.items()
    ]
    legal = tuple(each for each in offers if not each.refusal)
    barred = tuple(each for each in offers if each.refusal)
    task = f"take a gladiator into your school ({len(held) + 1} of {rules.campaign.stable})"
    if world[Pairing]:
        task = "there is an empty cell to fill"
    prompt = f"{name_of(world, school)}, {task}."
    pick: Pick = yield Choice(world[School][school].seat, school, RECRUIT, prompt, legal, barred)
    enrol(world, school, pick.id)


def enrol(world: SchoolsWorld, school: Entity, kind: str) -> Entity:
    rules = world.rules
    rng = Rng.of("recruit", rules.setup.seed, world.spawned)
    body, names = (("man", rules.campaign.men), ("woman", rules.campaign.women))[rng.below(2)]
    first = rng.below(len(names))
    name = fresh_name(world, names[first:] + names[:first])
    look = Look(body, rng.below(_LOOKS), rng.below(_LOOKS))
    gladiator = world.spawn(Name(name), Gladiator(school, kind, look))
    words = f"{name_of(world, school)} takes on {name} the {rules.types[kind].name.lower()}."
    world.emit(Announced(school, words))
    return gladiator
