"""The YAML parser's complaints, in words for someone who has never met a parser."""

import re

import yaml
from yaml.reader import ReaderError

from game.content.faults import Fault
from game.content.files.limits import TOO_DEEP
from game.content.files.nodes import Place, Source

_TAB = "This line is indented with a tab. Use spaces, two for each level."
# Slips that are plain from the line alone. The first group ends where the slip begins.
_SLIPS = (
    (re.compile(rb"( *)\t\s*\S"), _TAB),
    (re.compile(rb"([ \w-]*:)\xc2\xa0"), "This is a no-break space. Type an ordinary one."),
    (re.compile(rb"( *)```"), "This line came along with pasted text. Delete it."),
)
_LINE_UP = (
    "This does not fit with the lines above. Line it up with its neighbours, and put quotes "
    "round the whole of any text that starts with a quote or a bracket."
)
# Each is a fragment of what libyaml says, whether the fault lies where the construct began
# rather than where the parser gave up, and what to say instead.
_ADVICE = (
    ("tab character", False, _TAB),
    ("nesting depth", False, TOO_DEEP),
    (
        "cannot start any token",
        False,
        "A line or value cannot start with a tab, '@', '%' or '`'. Indent with spaces, and put "
        "such text in quotes.",
    ),
    (
        "mapping values are not allowed",
        False,
        "This ':' is unexpected. Check that the line is lined up with its neighbours and that "
        "the line above has its ': '. Text that holds a ':' needs quotes round it.",
    ),
    ("expected ':'", True, "This line needs a ':' and a space after its name, as in 'cost: 10'."),
    ("',' or ']'", True, "This '[' needs a ']' to close it, and commas between its items."),
    ("',' or '}'", True, "This '{' needs a '}' to close it, and commas between its items."),
    ("escape", False, "A backslash is special inside \"double quotes\". Use 'single quotes'."),
    ("hexdecimal", False, "A backslash is special inside \"double quotes\". Use 'single quotes'."),
    ("quoted scalar", True, "This quote is never closed. Add the matching one after the text."),
    ("duplicate anchor", False, "This &name is already used above. Give it another name."),
    ("expected key", False, _LINE_UP),
    ("'-' indicator", False, _LINE_UP),
    ("document start", False, _LINE_UP),
)
_OTHERWISE = (
    "This cannot be read. Write 'name: value' lines, close every bracket, and put quotes round "
    "text that starts with punctuation."
)


def unreadable_bytes(error: ReaderError, data: bytes, source: Source) -> Fault:
    before = data[: error.position]
    line_so_far = before.rpartition(b"\n")[2].decode(errors="replace")
    place = Place(source, before.count(b"\n") + 1, len(line_so_far) + 1)
    if "control" in error.reason:
        return place.fault(
            "There is an invisible control character here. Delete it or, if the whole file "
            "looks fine, save it as UTF-8."
        )
    return place.fault("The file has a character that cannot be read; save it as UTF-8.")


def bad_syntax(error: yaml.MarkedYAMLError, data: bytes, source: Source) -> list[Fault]:
    complaint = f"{error.context} {error.problem}"
    at_start, advice = next(
        ((at_start, advice) for fragment, at_start, advice in _ADVICE if fragment in complaint),
        (False, _OTHERWISE),
    )
    mark = error.context_mark if at_start else error.problem_mark
    place = Place(source, mark.line + 1, mark.column + 1) if mark else source.start
    # The parser stops at the first tab, but whoever typed one has typed more.
    slips = [
        Place(source, number, match.end(1) + 1).fault(message)
        for number, line in enumerate(data.splitlines(), 1)
        for pattern, message in _SLIPS
        if (match := pattern.match(line))
    ]
    # A slip may only trip the parser up on the line after it.
    is_explained = any(place.line - slip.line in (0, 1) for slip in slips)
    return slips if is_explained else [place.fault(advice), *slips]
