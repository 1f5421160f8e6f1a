"""The files that tools/make_schemas.py writes."""

import re

from tools.make_schemas import PAGES, generated, left_over


def test_the_schemas_and_the_reference_are_up_to_date():
    files = generated()
    stale = [
        path for path, text in files.items() if not path.exists() or path.read_text("utf-8") != text
    ]
    assert [*stale, *left_over(files)] == [], "run: python -m tools.make_schemas"


def test_the_reference_gives_a_fields_type_limits_default_and_meaning():
    page = (PAGES / "ott.md").read_text("utf-8")
    assert "| `edge` | whole number, 0 to 5 | `0` | Added to the fighter's lead in a" in page
    assert "| `cost` | whole number, at least 0 |  | Gold. |" in page  # from a row's parent


def test_every_field_has_a_description():
    lines = [line for page in PAGES.glob("*.md") for line in page.read_text("utf-8").splitlines()]
    assert [line for line in lines if line.endswith("|  |")] == []


def test_every_link_in_the_modding_docs_leads_somewhere():
    for page in PAGES.parent.rglob("*.md"):
        for name, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]+))?\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), (page, name)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
                assert anchor in [
                    re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings
                ]
