"""What is said of a stable, a gladiator or an attendant, and how an attendant looks."""

from game.careers.pits.components import Attendant, Gladiator, Stable
from game.careers.pits.rules.popularity import fighting_kit
from game.careers.pits.ruleset import PitsWorld
from game.engine.appearance import Outfit
from game.engine.body import name_of
from game.engine.point import Point
from game.engine.scene import Figure, Forecast, Stat
from game.engine.world import Entity
from game.modes.warhammer.descriptions import summary
from game.modes.warhammer.kit import Kit, Profile, starting_profile
from game.modes.warhammer.sheet import dressed, profile_line
from game.ui import theme
from game.ui.widgets.cards import Card


def record_of(about: Gladiator, draws: bool = True) -> str:
    record = f"{about.wins} won, {about.losses} lost"
    return f"{record}, {about.draws} drawn" if draws and about.draws else record


def stable_name(world: PitsWorld, seat: int) -> str:
    stable = next(stable for stable, about in world[Stable].items() if about.seat == seat)
    return f"{theme.numeral(seat)}   {name_of(world, stable)}"


def profile_words(profile: Profile) -> str:
    ratings = zip(Profile._fields, profile, strict=True)
    return "  ".join(f"{stat.upper()}{rating}" for stat, rating in ratings)


def gear_of(world: PitsWorld, kit: Kit) -> str:
    tables = world.rules.warhammer
    return summary(tables, kit._replace(profile=starting_profile(tables)))


def card_of(world: PitsWorld, gladiator: Entity, forecast: Forecast | None = None) -> Card:
    about = world[Gladiator][gladiator]
    profile = fighting_kit(world.rules, about).profile
    notes = (
        profile_words(profile),
        summary(world.rules.warhammer, about.kit) + ".",
        *(forecast.notes if forecast else ()),
    )
    return Card(name_of(world, gladiator), notes, forecast=forecast)


def attendant_figure(world: PitsWorld, attendant: Entity) -> Figure:
    rules, about = world.rules, world[Attendant][attendant]
    trade, start = rules.trades[about.trade], Profile(**dict(rules.attendants.profile))
    bare = dressed(rules.warhammer, Kit(about.profile), about.look)
    worn = (*filter(None, [trade.wears]), *bare.worn)
    lessons = [rules.lessons[lesson] for lesson in about.lessons]
    return Figure(
        attendant,
        name_of(world, attendant),
        None if about.master is None else world[Gladiator][about.master].seat,
        0,
        Point(0, 0),
        rules.warhammer.bout.base_width / 2,
        Outfit(about.look, right_hand=trade.holds, worn=worn),
        "standing",
        trade.name + (f" to {name_of(world, about.master)}" if about.master else " of the house"),
        (),
        tags=tuple(Stat(lesson.name, "", lesson.about or "") for lesson in lessons),
        profile=profile_line(about.profile, start),
    )
