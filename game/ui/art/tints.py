"""The placeholder colours in the art, and what they become: a seat's colour, skin and hair."""

from collections.abc import Mapping

from game.ui.colours import Colour, hex_code, mix

Tints = Mapping[str, Colour]  # by placeholder

# A highlight, a middle tone and a shadow for each skin.
_SKINS: tuple[tuple[Colour, Colour, Colour], ...] = (
    ((250, 204, 154), (222, 154, 100), (158, 88, 56)),
    ((255, 228, 200), (240, 184, 146), (184, 112, 88)),
    ((226, 168, 112), (186, 120, 70), (120, 66, 42)),
    ((196, 134, 88), (146, 90, 54), (88, 46, 34)),
    ((158, 106, 76), (108, 66, 44), (60, 32, 28)),
)
SKINS = len(_SKINS)
_BROWN: Colour = (90, 58, 33)


def tints_for(seat: Colour, skin: int = 0, hair: Colour | None = None) -> Tints:
    light, middle, dark = _SKINS[skin % SKINS]
    hair = hair or _BROWN
    return {
        "#f5c591": light,
        "#d99a61": middle,
        "#9c5a31": dark,
        "#8a6241": mix(hair, (255, 226, 180), 0.26),
        "#5a3a21": hair,
        "#2e1c11": mix(hair, (20, 8, 8), 0.5),
        "#ff99ff": mix(seat, (255, 236, 200), 0.3),
        "#ff00ff": seat,
        "#800080": mix(seat, (28, 10, 30), 0.5),
    }


def tinted(markup: str, tints: Tints) -> str:
    for placeholder, colour in tints.items():
        # Upper case, so that a later placeholder cannot match a colour just put in.
        markup = markup.replace(placeholder, hex_code(colour).upper())
    return markup
