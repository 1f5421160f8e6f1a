"""Assembles a figure: which parts an outfit has, where they go, and in what order."""

import math
from typing import Literal, NamedTuple

from game.engine.appearance import BARE_HEAD, BodyPart, Outfit
from game.ui.art.paint import Layer, Transform
from game.ui.art.poses import Limb, Stance
from game.ui.art.sheets import HELD, Sheet, figure_sheet, gear_sheet
from game.ui.art.svg import names_in
from game.ui.art.tints import Tints, tints_for
from game.ui.colours import Colour
from game.ui.sprite import Spot

Side = Literal["right", "left"]

FACES = sum(name.startswith("man_") for name in names_in("figure"))

_UPPER_ARM, _FOREARM, _THIGH, _SHIN, _ANKLE = 38, 39, 56, 52, 11
_ARM_STUMP, _LEG_STUMP = 24, 42
_LIMP = {"right": Limb((-13, 37), (-15, 77), 90), "left": Limb((15, 37), (18, 77), 90)}


class Build(NamedTuple):
    """Factors on the parts as drawn."""

    chest: float = 1.0
    girth: float = 1.0
    trunk: float = 1.0
    arms: float = 1.0
    legs: float = 1.0
    head: float = 1.1


_BUILDS = {
    "average": Build(),
    "brutal": Build(chest=1.26, girth=1.3, trunk=1.07, arms=1.06, legs=0.98),
    "agile": Build(chest=0.86, girth=0.83, trunk=0.97, legs=1.05, head=1.06),
    "squat": Build(chest=1.25, girth=1.22, trunk=0.84, arms=0.84, legs=0.56, head=1.18),
    "wiry": Build(chest=0.8, girth=0.8, trunk=0.82, arms=0.86, legs=0.72, head=1.08),
    "stocky": Build(chest=1.14, girth=1.12, trunk=0.92, arms=0.94, legs=0.76, head=1.16),
    "towering": Build(chest=1.42, girth=1.45, trunk=1.2, arms=1.14, legs=1.08, head=1.3),
}


class Rig:
    def __init__(self, outfit: Outfit, gore: bool = True) -> None:
        self.outfit = outfit
        self._cut = "wound" if gore else "bandage"
        body = "woman" if outfit.look.body == "woman" else "man"
        build = _BUILDS.get(outfit.physique, Build())
        if body == "woman":
            build = build._replace(chest=build.chest * 0.87, girth=build.girth * 0.87)
        self._body, self._build = body, build
        face = f"{body}_{outfit.look.face % FACES}"
        bare = BARE_HEAD in outfit.worn and f"bare_{face}" in names_in("figure")
        look = figure_sheet(f"bare_{face}" if bare else face)
        sheets = (gear_sheet(art, "light_armour") for art in outfit.worn if art != BARE_HEAD)
        worn = [sheet for sheet in sheets if HELD not in sheet.parts]
        worn.sort(key=lambda sheet: int(sheet.data["worn"]))
        self._sheets: list[Sheet] = [figure_sheet("limbs"), figure_sheet(body), look, *worn]

    def tints(self, colour: Colour) -> Tints:
        """The topmost sheet that names a hair colour decides it."""
        hair = next((sheet.hair for sheet in reversed(self._sheets) if sheet.hair), None)
        return tints_for(colour, self.outfit.look.skin, hair)

    def figure(self, stance: Stance) -> list[Layer]:
        build = self._build
        torso = self._torso(stance)
        head = self.head_transform(stance)
        seated = {"right_leg", "left_leg"} <= set(self.outfit.missing) and not stance.lying
        hem = 0.62 if seated else math.sqrt(build.legs)
        hips = Transform.at((torso.x, torso.y), stance.pelvis, (build.chest + build.girth) / 2, hem)
        far_arm, far_hand = self._arm("left", torso.spot(28, -68), stance)
        near_arm, near_hand = self._arm("right", torso.spot(stance.twist - 29, -68), stance)
        if "head" in self.outfit.missing:
            stump = Transform.at(torso.spot(2, -91), stance.lean + 180)
            mane, face = [], self._slot(self._cut, stump)
        else:
            mane, face = self._slot("mane", head), self._head(head, stance.face)
        stars = self._slot("stars", Transform.at(head.spot(0, -58)))
        return [
            *self._slot("back", Transform.at(torso.spot(0, -80), stance.lean, build.chest, hem)),
            *mane,
            *far_arm,
            *self._leg("left", hips.spot(11, 0), stance.left_leg, stance.lying),
            *self._leg("right", hips.spot(-11, 0), stance.right_leg, stance.lying),
            *self._slot("torso", torso),
            *self._slot("hips", hips),
            *self._slot("collar", torso),
            *face,
            *far_hand,
            *near_arm,
            *near_hand,
            *(stars if stance.face == "dazed" else []),
        ]

    def head_transform(self, stance: Stance) -> Transform:
        size = self._build.head
        return Transform.at(self._torso(stance).spot(2, -87), stance.nod, size, size)

    def piece(self, part: BodyPart) -> list[Layer]:
        """One part by itself, with its cut end."""
        girth = self._build.girth
        side: Side = "left" if part.startswith("left") else "right"
        if part == "head":
            transform = Transform.at((0, 0), 0, self._build.head, self._build.head)
            cut = self._slot("neck", transform) + self._slot(self._cut, Transform.at((-1, 9)))
            return self._slot("mane", transform) + cut + self._head(transform, "dead")
        if part.endswith("arm"):
            elbow, hand = (0.0, 0.0), (34 * self._build.arms, -16 * self._build.arms)
            layers = self._slot("cut_end", Transform.at(elbow, -70, girth), side)
            layers += self._slot("forearm", self._bone(elbow, hand, _FOREARM), side)
            layers += self._slot("hand", Transform.at(hand, -25, girth, girth), side)
            return layers + self._slot(self._cut, Transform.at((-19, -7), 110, girth))
        ankle = (_SHIN * self._build.legs, 0.0)
        layers = self._slot("cut_end", Transform.at((0, 0), -110, girth * 1.15), side)
        layers += self._slot("foot", Transform.at(ankle, -85), side)
        layers += self._slot("shin", self._bone((0, 0), ankle, _SHIN), side)
        return layers + self._slot(self._cut, Transform.at((-19, 7), 70, girth * 1.15))

    def _slot(self, slot: str, transform: Transform, side: str = "") -> list[Layer]:
        layers: list[Layer] = []
        for sheet in self._sheets:
            if slot in sheet.data.get("hides", "").split():
                layers.clear()
            names = (slot, f"{self._body}_{slot}", f"{side}_{slot}")
            layers += [Layer(sheet.parts[name], transform) for name in names if name in sheet.parts]
        return layers

    def _torso(self, stance: Stance) -> Transform:
        x, y = stance.hip
        if y < -_THIGH:
            y = (y + _ANKLE) * self._build.legs - _ANKLE
        return Transform.at((x, y), stance.lean, self._build.chest, self._build.trunk)

    def _head(self, transform: Transform, face: str) -> list[Layer]:
        slots = ("head", "marks", "beard", face, "hair")
        return [layer for slot in slots for layer in self._slot(slot, transform)]

    def _bone(self, start: Spot, end: Spot, length: float, flip: int = 1) -> Transform:
        stretch = math.dist(start, end) / length
        return Transform.at(start, _heading(start, end), flip * self._build.girth, stretch)

    def _stump(self, slot: str, side: Side, start: Spot, toward: Spot) -> list[Layer]:
        length, width = (_ARM_STUMP, 1.0) if slot == "arm_stump" else (_LEG_STUMP, 1.15)
        turn, girth = _heading(start, toward), self._build.girth
        transform = Transform.at(start, turn, girth, math.sqrt(self._build.legs))
        cut = Transform.at(transform.spot(0, length), turn, girth * width, width)
        return self._slot(slot, transform, side) + self._slot(self._cut, cut)

    def _leg(self, side: Side, hip: Spot, limb: Limb, lying: bool) -> list[Layer]:
        tall = self._build.legs
        wide = tall if lying else math.sqrt(tall)
        knee, ankle = ((hip[0] + x * wide, hip[1] + y * tall) for x, y in (limb.joint, limb.end))
        if f"{side}_leg" in self.outfit.missing:
            return self._stump("leg_stump", side, hip, knee)
        size = math.sqrt(self._build.girth)
        return [
            *self._slot("foot", Transform.at(ankle, limb.turn, size), side),
            *self._slot("thigh", self._bone(hip, knee, _THIGH), side),
            *self._slot("shin", self._bone(knee, ankle, _SHIN), side),
            *self._binding(f"{side}_leg", knee, ankle),
        ]

    def _binding(self, part: str, joint: Spot, end: Spot) -> list[Layer]:
        """Round a limb that is disabled."""
        if part not in self.outfit.disabled:
            return []
        transform = self._bone(joint, end, _FOREARM)
        stain = self._slot("stain", transform) if self._cut == "wound" else []
        return self._slot("binding", transform) + stain

    def _arm(self, side: Side, shoulder: Spot, stance: Stance) -> tuple[list[Layer], list[Layer]]:
        """The arm, and then the hand with its item, which goes in front of the body."""
        art = self.outfit.right_hand if side == "right" else self.outfit.left_hand
        item = gear_sheet(art) if art else None
        if item and HELD not in item.parts:
            item = None
        hold = item.data.get("hold", "swing") if item else "empty"
        arm = stance.right_arm if side == "right" else stance.left_arm
        limb = arm.get(hold, arm["swing"])
        if f"{side}_arm" in self.outfit.disabled and not stance.lying:
            limb = _LIMP[side]
        reach = self._build.arms
        elbow, hand = (
            (shoulder[0] + x * reach, shoulder[1] + y * reach) for x, y in (limb.joint, limb.end)
        )
        if f"{side}_arm" in self.outfit.missing:
            outward = shoulder[0] + (-22 if side == "right" else 26), shoulder[1] + 26
            return self._stump("arm_stump", side, shoulder, elbow if stance.lying else outward), []
        flip = 1 if side == "right" else -1
        upper = self._bone(shoulder, elbow, _UPPER_ARM, flip)
        layers = self._slot("upper_arm", upper, side)
        layers += self._slot("forearm", self._bone(elbow, hand, _FOREARM), side)
        layers += self._binding(f"{side}_arm", elbow, hand)
        layers += self._slot("shoulder", upper, side)
        size = math.sqrt(self._build.girth)
        turn = limb.turn if hold in ("swing", "pole") else _heading(elbow, hand) + 90
        fist = self._slot("hand", Transform.at(hand, turn, size, size), side)
        if item is None:
            return layers, fist
        dangles = hold == "hang" and hold not in arm
        held = Layer(item.parts[HELD], Transform.at(hand, -stance.lean if dangles else limb.turn))
        return layers, [held] if hold == "shield" else [held, *fist]


def _heading(start: Spot, end: Spot) -> float:
    """The clockwise turn that makes a part drawn pointing down point from start to end."""
    return math.degrees(math.atan2(start[0] - end[0], end[1] - start[1]))
