"""Taking a gladiator into a school."""

from collections.abc import Sequence

from game.careers.schools import events, words
from game.careers.schools.components import Gladiator, Pairing, School, stable_of
from game.careers.schools.ruleset import Ruleset, SchoolsWorld
from game.careers.schools.tables import WEIGHTS
from game.careers.stories import fresh_name
from game.engine.appearance import Look
from game.engine.body import Name, name_of
from game.engine.dice import Rng
from game.engine.questions import Choice, Option, Pick, Rule
from game.engine.world import Entity

RECRUIT = "recruit"
_LOOKS = 840  # skins and faces wrap round, and this divides evenly by however many there are


def why_not_take(rules: Ruleset, held: Sequence[str], kind: str) -> str:
    """§1.1 Empty if a stable of these types may add that one."""
    weights = {rules.types[id].weight for id in (*held, kind)}
    lacking = [weight for weight in WEIGHTS if weight not in weights]
    places = rules.campaign.stable - len(held)
    if places < 1:
        return words.STABLE_IS_FULL.format(rules.campaign.stable)
    if len(lacking) >= places:
        return words.weights_lacking(lacking)
    return ""


def types_in(world: SchoolsWorld, school: Entity) -> list[str]:
    """§1.1"""
    return [world[Gladiator][gladiator].type for gladiator in stable_of(world, school)]


def recruit(world: SchoolsWorld, school: Entity) -> Rule[None]:
    """§1.1, §3.1"""
    rules, held = world.rules, types_in(world, school)
    offers = [
        Option(kind, RECRUIT, row.name, refusal=why_not_take(rules, held, kind))
        for kind, row in rules.types.items()
    ]
    legal = tuple(offer for offer in offers if not offer.refusal)
    barred = tuple(offer for offer in offers if offer.refusal)
    wording = words.REPLACE if world[Pairing] else words.RECRUIT
    prompt = wording.format(name_of(world, school), len(held) + 1, rules.campaign.stable)
    pick: Pick = yield Choice(world[School][school].seat, school, RECRUIT, prompt, legal, barred)
    enrol(world, school, pick.id)


def enrol(world: SchoolsWorld, school: Entity, kind: str) -> None:
    """§1.1 A new gladiator, with a name and a look drawn from the seed."""
    rules = world.rules
    rng = Rng.of("recruit", rules.setup.seed, world.spawned)
    body, names = (("man", rules.campaign.men), ("woman", rules.campaign.women))[rng.below(2)]
    first = rng.below(len(names))
    name = fresh_name(world, names[first:] + names[:first])
    look = Look(body, rng.below(_LOOKS), rng.below(_LOOKS))
    gladiator = world.spawn(Name(name), Gladiator(school, kind, look))
    world.emit(events.Recruited(school, words.billing(world, gladiator)))
