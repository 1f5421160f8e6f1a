"""Keys by their place on the keyboard (SDL's scancode), whatever the layout prints on them."""

from functools import cache

import pygame

# SDL's key code for a key that prints nothing is its place with this bit set. Settings store any
# key that way. A code without the bit is a character, and means the key that prints it.
BY_PLACE = 1 << 30

_PLACES = 512
_CHARACTERS = range(0x21, 0x1100)  # every alphabet from Latin to Georgian
_SHORT_NAMES = {"Escape": "Esc", "Return": "Enter"}
_AMERICAN: dict[int, int] = {
    getattr(pygame, code): getattr(pygame, name)
    for name in dir(pygame)
    if name.startswith("KSCAN_")
    for code in (name.replace("KSCAN", "K"), "K" + name.removeprefix("KSCAN").lower())
    if hasattr(pygame, code)
}


@cache
def layout() -> dict[int, int]:
    """The place of each character in the layout in use. Clear the cache when that changes."""
    if not pygame.display.get_init():
        return {}
    # This tuple turns its index from a key code into a place, which nothing else in pygame does.
    places = pygame.key.ScancodeWrapper(range(_PLACES))  # type: ignore[arg-type]
    return {code: place for code in _CHARACTERS if (place := int(places[code]))}


def american_place(code: int) -> int:
    return code - BY_PLACE if code & BY_PLACE else _AMERICAN.get(code, 0)


def place_of(code: int) -> int:
    return layout().get(code) or american_place(code)


def place_pressed(event: pygame.Event) -> int:
    """A key that prints nothing goes by its meaning: Caps Lock may have been made into Esc."""
    prints = event.key == 0 or (event.key > pygame.K_SPACE and not event.key & BY_PLACE)
    place: int = getattr(event, "scancode", 0)
    return place if prints and place else place_of(event.key)


def name_of(place: int) -> str:
    codes = [code for table in (layout(), _AMERICAN) for code, at in table.items() if at == place]
    code = codes[0] if codes else place | BY_PLACE
    if code in _CHARACTERS and chr(code).isprintable():
        return chr(code).upper() if len(chr(code).upper()) == 1 else chr(code)
    name = pygame.key.name(code).title() or f"Key {place}"
    return _SHORT_NAMES.get(name, name)
