"""An attack as a chain of dice: every link and what it needs, laid out before any is rolled."""

from dataclasses import dataclass

from pygame import FRect

from game.engine.events import Rolled, signed
from game.engine.scene import Scene
from game.modes.warhammer.blows import Link, links_of
from game.modes.warhammer.events import AttackBegan, HitTaken, MercyAsked
from game.modes.warhammer.spectacle.words import CRITICAL_HIT
from game.modes.warhammer.words import in_brief
from game.ui import theme
from game.ui.fight.figures import sheet
from game.ui.fight.playing.stage import Stage
from game.ui.fight.playing.tray import DIE, Throw, Tray, draw_cast, draw_result
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_bottom, take_left, take_top

_WIDEST_LINK, _HEAD, _GAP = 176, 168, 6
_TITLE = theme.STRONG.sized(20).tinted(theme.GOLD)
_RULES: dict[str, str] = {
    Link.HIT: "The attacker rolls. A miss ends the attack.",
    Link.REROLL: "A miss is rolled again, once.",
    Link.DODGE: "The defender rolls, and a success avoids the hit.",
    Link.PARRY: "The defender makes a roll to hit of their own, and a success cancels the hit.",
    Link.SAVE: "The defender rolls, and a success stops the blow.",
    Link.WOUND: "The attacker rolls the blow’s Strength against the defender’s Toughness.",
    Link.STEP_ASIDE: "The defender’s last chance to avoid the wound.",
    CRITICAL_HIT: "The attacker rolls on the table for their kind of weapon.",
    Link.INJURY: "The attacker rolls on the injury chart.",
}


@dataclass(slots=True)
class Plea:
    asked: MercyAsked
    shown: float = 0.0  # how far the scene has opened, from 0 to 1
    spared: bool | None = None
    turned: float = 0.0  # how far the thumbs have come round to the verdict


class BoutTray(Tray):
    """While there is a plea, its dice are shown by the verdict's own scene."""

    def __init__(self) -> None:
        super().__init__()
        self.attack: tuple[AttackBegan, Scene] | None = None
        self.plea: Plea | None = None

    def begin(self, event: AttackBegan | MercyAsked, scene: Scene) -> None:
        self.clear()
        self.attack = (event, scene) if isinstance(event, AttackBegan) else None
        self.plea = Plea(event) if isinstance(event, MercyAsked) else None

    def clear(self) -> None:
        super().clear()
        self.attack = None

    def add(self, rolled: Rolled, scene: Scene) -> Throw:
        if self.attack and rolled.title not in _RULES:
            self.clear()
        return super().add(rolled, scene)

    def draw(self, gui: Gui, room: FRect) -> None:
        if self.attack:
            self._draw_chain(gui, room.copy(), *self.attack)
        elif not self.plea:
            super().draw(gui, room)

    def _draw_chain(self, gui: Gui, room: FRect, attack: AttackBegan, scene: Scene) -> None:
        _draw_head(gui, take_left(room, _HEAD, _GAP), attack, scene)
        throws = {throw.rolled.title: throw for throw in self.chain}
        injury = throws[Link.INJURY].rolled.casts[0].modifiers if Link.INJURY in throws else None
        bonuses = [f"{signed(n)} {why}" for n, why in injury or attack.needs.injury if n]
        links: dict[str, tuple[str, str]] = {
            link: (f"{need.face}+", need.why) for link, need in links_of(attack.needs).items()
        }
        if CRITICAL_HIT in throws:
            links[CRITICAL_HIT] = "", attack.needs.criticals.replace("_", " ").capitalize()
        aimed = [f"At the {attack.aim.lower()}"] if attack.needs.disables else []
        links[Link.INJURY] = "", ", ".join(aimed + bonuses)
        room.width = min(room.width, len(links) * (_WIDEST_LINK + _GAP))
        for (link, (need, why)), cell in zip(
            links.items(), columns(room, len(links), _GAP), strict=True
        ):
            throw = throws.get(link)
            live = throw is not None and throw is self.chain[-1]
            gui.plate(
                cell, edge=theme.GOLD if live else theme.EDGE, opacity=0.95 if throw else 0.88
            )
            title = f"{link} {need}".strip()
            gui.explain(("link", link), cell, Card(title, (f"{why}." if why else "", _RULES[link])))
            _draw_link(gui, cell.inflate(-12, -12), title, why, need, throw)


def tray_of(stage: Stage) -> BoutTray:
    if not isinstance(stage.tray, BoutTray):
        stage.tray = BoutTray()
    return stage.tray


def _draw_head(gui: Gui, area: FRect, attack: AttackBegan, scene: Scene) -> None:
    gui.plate(area, opacity=0.94)
    area.inflate_ip(-16, -12)
    cause = attack.cause if isinstance(attack, HitTaken) else ""
    title = cause or attack.weapon or scene.names[attack.who]
    gui.text(title, take_top(area, 27, 6), _TITLE, "centre")
    can_miss = attack.weapon and attack.needs.hit
    count = f"Attack {attack.number} of {attack.of}" if can_miss else "Cannot miss"
    gui.text(count, take_bottom(area, 30), theme.SMALL, "centre")
    gui.text("›", area, theme.STRONG.sized(34).tinted(theme.GOLD), "centre")
    striker = attack.who if attack.weapon else None
    for entity, cell in zip((striker, attack.victim), columns(area, 2, 24), strict=True):
        if figure := scene.figure(entity):
            sheet.draw_portrait(gui, figure, centred((cell.width, cell.width), cell.center))


def _draw_link(gui: Gui, area: FRect, title: str, why: str, need: str, throw: Throw | None) -> None:
    gui.text(title, take_top(area, 27), _TITLE if throw else _TITLE.tinted(theme.MUTED), "centre")
    # A long reason keeps its numbers; the link's card has all of it.
    fits = gui.width_of(why, theme.SMALL) * 0.75 < area.width
    gui.text(why if fits else in_brief(why), take_top(area, 21, 4), theme.SMALL, "centre")
    row = take_top(area, DIE, 4)
    if throw is None:
        slot = centred((DIE - 4, DIE - 4), row.center)
        gui.plate(slot, theme.WELL, theme.EDGE, radius=9, opacity=0.7)
        gui.text(need or "?", slot, theme.STRONG.tinted(theme.FAINT), "centre")
        return
    rolled = throw.rolled
    (cast,), faces = rolled.casts, rolled.faces and rolled.faces[0]
    width = DIE + 4 + (70 if cast.bonus else 0)
    draw_cast(gui, throw, cast, faces or None, centred((width, DIE), row.center), 1)
    draw_result(gui, throw, area)
