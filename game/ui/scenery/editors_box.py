"""The canopied box on the far wall, where the giver of the games sits."""

from math import pi, sin

from game.ui.scenery.bowl import WALL_HEIGHT, Bowl, divide
from game.ui.scenery.canvas import IRON, MARBLE, Canvas, lit
from game.ui.scenery.gates import PIER
from game.ui.scenery.spectators import TOGA, Person, paint_person
from game.ui.scenery.wall import paint_banner
from game.ui.sprite import Spot
from game.ui.theme import GOLD

_PURPLE = (104, 40, 112)
_RAIL, _EAVES, _RIDGE = WALL_HEIGHT + 0.24, 3.22, 3.42
_DEPTH = 0.62
_PARTY = (
    (-0.72, Person((196, 136, 90), (196, 190, 182), TOGA, _PURPLE, "beard")),
    (-0.38, Person((240, 196, 156), (140, 74, 36), (70, 140, 136), GOLD, "bun")),
    (0.38, Person((150, 98, 62), (44, 30, 24), (226, 170, 70), TOGA, "long")),
    (0.72, Person((222, 166, 118), lit(IRON, 1.3), (178, 48, 38), GOLD)),
)
_EDITOR = Person((232, 180, 134), (84, 52, 30), lit(_PURPLE, 1.15), GOLD, "wreath")


class EditorsBox:
    def __init__(self, bowl: Bowl) -> None:
        self._bowl = bowl
        top = bowl.length / 4
        # The stretch of wall nearest the top; of two, the right-hand one, clear of the captions.
        bays = bowl.bays(PIER) or [(top, top)]
        start, end = min(bays, key=lambda bay: abs(sum(bay) / 2 - top - 0.2))
        self._middle = (start + end) / 2
        self._half = min(max((end - start) / 2 - 0.25, 1.1), 1.7)
        self.stretch = self._middle - self._half, self._middle + self._half

    def outline(self) -> list[Spot]:
        return self._bowl.strip(*self.stretch, (0, WALL_HEIGHT), (_DEPTH, _RIDGE))

    def paint(self, canvas: Canvas) -> None:
        bowl, middle, half = self._bowl, self._middle, self._half
        for fold, (start, end) in enumerate(divide(middle - half, middle + half, 0.13)):
            curtain = bowl.strip(start, end, (0, WALL_HEIGHT), (0, _EAVES))
            canvas.polygon(lit((120, 30, 40), (0.62, 0.9, 0.76)[fold % 3]), curtain)
        x, y = bowl.spot(middle, _RAIL + 0.1)
        canvas.rod(GOLD, [(x, y), (x, y - 0.5)], 0.62, 0.025)
        canvas.rod((170, 40, 44), [(x, y), (x, y - 0.5)], 0.48)
        for place, person in _PARTY:
            seat = bowl.spot(middle + place * half, _RAIL + 0.02)
            paint_person(canvas, seat, person, "front", "glancing" if place > 0 else "sitting")
        paint_person(canvas, (x, y), _EDITOR, "front", "waving")
        for side in (-1, 1):
            post = middle + side * (half - 0.05)
            canvas.polygon(MARBLE, bowl.face(post, 0.085, WALL_HEIGHT, _EAVES), 0.025)
        paint_banner(canvas, bowl, middle, half * 0.74, _PURPLE)
        canvas.polygon(MARBLE, bowl.face(middle, half + 0.08, WALL_HEIGHT - 0.06, _RAIL), 0.03)
        for start, end in divide(middle - half, middle + half, 0.3):
            canvas.disc(GOLD, bowl.spot((start + end) / 2, WALL_HEIGHT + 0.09), 0.055, ink=0.015)
        self._paint_canopy(canvas)

    def _paint_canopy(self, canvas: Canvas) -> None:
        bowl, middle, half = self._bowl, self._middle, self._half + 0.16
        for index, (start, end) in enumerate(divide(middle - half, middle + half, 0.29)):
            colour = TOGA if index % 2 else _PURPLE
            scallop = [
                bowl.spot(start + (end - start) * n / 6, _EAVES - 0.1 - 0.12 * sin(pi * n / 6))
                for n in range(7)
            ]
            eaves = [bowl.spot(end, _EAVES), bowl.spot(start, _EAVES)]
            canvas.polygon(lit(colour, 0.85), scallop + eaves, 0.02)
            ridge = [bowl.spot(middle + (a - middle) * 0.8, _RIDGE, _DEPTH) for a in (start, end)]
            canvas.polygon(lit(colour, 1.12), eaves + ridge, 0.02)
        for reach, level in ((half, (0, _EAVES)), (half * 0.8, (_DEPTH, _RIDGE))):
            pole = bowl.curve(middle - reach, middle + reach, level)
            canvas.rod(GOLD, pole, 0.05, 0.018)
            for tip in (pole[0], pole[-1]):
                canvas.disc(GOLD, tip, 0.08, ink=0.02)
