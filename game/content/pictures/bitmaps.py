"""PNG and JPEG pictures, measured before anything decodes them."""

import struct
from base64 import b64encode
from zlib import crc32

from game.content.files.limits import Refused

MOST_PIXELS = 2048  # across, or down

_PNG = b"\x89PNG\r\n\x1a\n"
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)  # the markers that give a picture's size
_DAMAGED = "It is damaged, or is not the kind of picture that it is named as. Save it again."


def png_as_svg(data: bytes) -> str:
    """Raises Refused."""
    width, height = png_size(data)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<image width="{width}" height="{height}" '
        f'href="data:image/png;base64,{b64encode(data).decode()}"/></svg>'
    )


def png_size(data: bytes) -> tuple[int, int]:
    """Raises Refused."""
    if not data.startswith(_PNG) or data[12:16] != b"IHDR" or len(data) < 24:
        raise Refused(_DAMAGED)
    start, kind = len(_PNG), b""
    while kind != b"IEND":
        end = start + 8 + int.from_bytes(data[start : start + 4])
        kind = data[start + 4 : start + 8]
        if data[end : end + 4] != crc32(data[start + 4 : end]).to_bytes(4):
            raise Refused(_DAMAGED)
        start = end + 4
    return _within_limit(*struct.unpack_from(">II", data, 16))


def jpeg_size(data: bytes) -> tuple[int, int]:
    """Raises Refused."""
    start = 2
    while start + 9 < len(data) and data[start] == 0xFF:
        if data[start + 1] in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", data, start + 5)
            return _within_limit(width, height)
        start += 2 + int.from_bytes(data[start + 2 : start + 4])
    raise Refused(_DAMAGED)


def _within_limit(width: int, height: int) -> tuple[int, int]:
    if not (0 < width <= MOST_PIXELS and 0 < height <= MOST_PIXELS):
        raise Refused(
            f"It is {width} by {height} pixels, and the limit is {MOST_PIXELS} each way. Shrink it."
        )
    return width, height
