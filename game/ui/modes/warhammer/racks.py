"""All that the points can buy, as rows of tiles. Each gives the kit, changed or not."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import FRect

from game.modes.warhammer.descriptions import STATS, explain
from game.modes.warhammer.fighters import hands_and_back
from game.modes.warhammer.kit import Kit, make_kit, starting_profile
from game.modes.warhammer.rules import building
from game.modes.warhammer.ruleset import WarhammerTables
from game.ui import theme
from game.ui.art.gear import icon
from game.ui.colours import Colour
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.widgets.paging import paged

_GEAR_ACROSS, _SKILLS_ACROSS, _SETS_DOWN = 11, 5, 3
_NAME = theme.SMALL.tinted(theme.PARCHMENT)
_PRICE = theme.STRONG.sized(18)


class Offer(NamedTuple):
    name: str
    help: str
    price: int
    owned: bool
    leads_to: Kit
    ware: str = ""  # the id or stat that would be added


class Racks:
    def __init__(self, gui: Gui, tables: WarhammerTables, kit: Kit, colour: Colour) -> None:
        self.gui, self.tables, self.kit, self.colour = gui, tables, kit, colour
        self.chosen = kit

    def draw(self, area: FRect) -> Kit:
        gear = {ware: row for ware, row in self.tables.gear.items() if ware in self.tables.wares}
        right = [
            ware
            for ware, row in gear.items()
            if row.kind in ("weapon", "tool") or row.hands_taken > 1
        ]
        self._hand(area, "Right hand", 0, right)
        self._hand(
            area, "Left hand", 1, [ware for ware, row in gear.items() if row.hands_taken == 1]
        )
        self._gear_row(
            area, "Worn", [ware for ware, row in gear.items() if not row.hands_taken], self._toggle
        )
        self._skills(area)
        self._stats(area)
        return self.chosen

    def _hand(self, area: FRect, slot: str, hand: int, ids: list[str]) -> None:
        tables, kit = self.tables, self.kit
        held, worn = hands_and_back(tables, kit)

        def holding(item: str | None) -> Kit:
            hands = [item if index == hand else in_hand for index, in_hand in enumerate(held)]
            return make_kit(tables, kit.profile, (*filter(None, hands), *worn, *kit.skills))

        def offer_of(ware: str) -> Offer:
            if not ware:
                fists = explain(tables, tables.gear[tables.attack.unarmed])
                about = f"With no weapon at all, a gladiator punches. {fists}"
                return Offer("Empty", about, 0, held[hand] is None, holding(None))
            row, owned = tables.gear[ware], held[hand] == ware
            help = explain(tables, row)
            price, other = row.cost, held[1 - hand]
            if hand and row.kind == "weapon":
                help += " As a second weapon, it adds an attack."
            if row.kind == "weapon" and other and tables.gear[other].kind == "weapon":
                price += tables.second_weapon_cost
            return Offer(row.name, help, price, owned, holding(None if owned else ware), ware)

        self._gear_row(area, slot, ["", *ids], offer_of)

    def _toggle(self, ware: str) -> Offer:
        tables, kit, owned = self.tables, self.kit, ware in self.kit.ids
        leads_to = (building.without_ware if owned else building.with_ware)(tables, kit, ware)
        price = abs(building.cost(tables, leads_to) - building.cost(tables, kit))
        row = tables.wares[ware]
        return Offer(row.name, explain(tables, row), price, owned, leads_to, ware)

    def _gear_row(
        self, area: FRect, slot: str, wares: list[str], offer_of: Callable[[str], Offer]
    ) -> None:
        """Only the page that is shown is worked out, since a mod may add a thousand wares."""
        gui = self.gui
        gui.rubric(slot, area)
        row = take_top(area, 100, 10)
        shown = map(offer_of, paged(gui, slot, row, wares, _GEAR_ACROSS))
        for offer, cell in zip(shown, columns(row, _GEAR_ACROSS, 5), strict=False):
            price = self._tile((slot, offer.ware), cell, offer)
            gui.text(offer.name, take_bottom(cell, 28).inflate(-6, 0), _NAME, "centre")
            if offer.ware:
                picture = icon(self.tables.gear[offer.ware].picture, self.colour, gui.px(58))
                gui.picture(picture, cell.move(0, 6).center)
                gui.text(str(offer.price), FRect(cell.x + 6, cell.y + 2, 40, 22), price, outline=1)

    def _skills(self, area: FRect) -> None:
        gui, tables = self.gui, self.tables
        gui.rubric("Skills", area)
        block = take_top(area, _SETS_DOWN * 56, 6)
        for set_id in paged(gui, "skill sets", block, list(tables.skill_sets), _SETS_DOWN):
            row, skill_set = take_top(block, 51, 5), tables.skill_sets[set_id]
            label = take_left(row, 88, 4)
            words = f"The first skill from this set costs {skill_set.entry_cost} more."
            gui.explain(("set", set_id), label, Card(skill_set.name, (words,)))
            gui.text(skill_set.name, label, theme.NOTE)
            skills = [
                skill_id
                for skill_id, skill in tables.skills.items()
                if skill.set == set_id and skill.for_sale
            ]
            shown = paged(gui, ("skills", set_id), row, skills, _SKILLS_ACROSS)
            for skill, cell in zip(shown, columns(row, _SKILLS_ACROSS, 5), strict=False):
                self._word_tile(("skill", skill), cell, self._toggle(skill))

    def _stats(self, area: FRect) -> None:
        tables, kit, start = self.tables, self.kit, starting_profile(self.tables)
        rules, bought = tables.building, building.stats_bought(tables, kit)
        self.gui.rubric("One stat" if rules.stat_steps == 1 else "Stats", area)
        stats = list(dict.fromkeys(rules.stats_for_sale))
        for stat, cell in zip(stats, columns(take_top(area, 51, 10), len(stats), 5), strict=True):
            steps = bought.get(stat, 0)
            if sum(bought.values()) < rules.stat_steps:
                leads_to = building.with_stat(kit, stat)
            elif steps:
                leads_to = building.with_stat(kit, stat, -steps)
            else:  # with no step to spare, it takes the place of those that were bought
                leads_to = building.with_stat(kit._replace(profile=start), stat)
            name, help = f"+{steps or 1} {stat.upper()}", ". ".join(STATS[stat])
            offer = Offer(
                name, help, tables.stat_costs[stat] * (steps or 1), bool(steps), leads_to, stat
            )
            self._word_tile(("stat", stat), cell, offer)

    def _word_tile(self, key: Hashable, cell: FRect, offer: Offer) -> None:
        price = self._tile(key, cell, offer)
        cell.inflate_ip(-16, 0)
        self.gui.text(str(offer.price), take_right(cell, 22, 2), price, "right")
        self.gui.text(offer.name, cell, theme.BODY.sized(19))

    def _tile(self, key: Hashable, cell: FRect, offer: Offer) -> theme.Style:
        """Gives the style of its price. Even what is illegal can be taken, and then says why."""
        gui, tables = self.gui, self.tables
        kit = self.kit if offer.owned else offer.leads_to
        faults = [] if offer.owned else building.faults(tables, kit)
        if gui.tile(key, cell, chosen=offer.owned):
            self.chosen = offer.leads_to
        if gui.hot == key:
            idle = offer.ware in building.idle(tables, kit)
            notes = offer.help, "In this build it would do nothing." if idle else ""
            title = f"{offer.name}: {offer.price} points" if offer.ware else offer.name
            gui.show(Card(title, notes, " ".join(faults)), cell)
        return _PRICE.tinted(theme.BAD if faults else theme.GOLD)
