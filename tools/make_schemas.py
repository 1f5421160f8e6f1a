"""Writes the editors' schemas and the field reference from the table models.

Run it from the top of the checkout after changing a model: python -m tools.make_schemas
"""

from pathlib import Path

from game.careers.registry import SCHEMAS
from game.content.export import SCHEMA_FOLDER, SCHEMA_MARK, schema_files, schema_line
from game.content.schema import Folder
from game.folders import RULES
from tools.field_reference import Reference

PAGES = RULES.parent / "docs" / "modding" / "tables"


def generated() -> dict[Path, str]:
    """What each file should hold. Of a base table, only the first line is generated."""
    files = {RULES / name: text for name, text in schema_files(SCHEMAS).items()}
    for folder in {table.name.partition("/")[0] for table in SCHEMAS}:
        tables = [table for table in SCHEMAS if table.name.partition("/")[0] == folder]
        in_one_file = tables[0].name == folder and not isinstance(tables[0], Folder)
        title = f"The table `{folder}.yaml`" if in_one_file else f"The tables in `{folder}/`"
        files[PAGES / f"{folder}.md"] = Reference().page(title, tables)
    for table in SCHEMAS:
        pattern = f"{table.name}/*.yaml" if isinstance(table, Folder) else f"{table.name}.yaml"
        for path in RULES.glob(pattern):
            text = path.read_text(encoding="utf-8")
            body = text.partition("\n")[2] if text.startswith(SCHEMA_MARK) else text
            files[path] = schema_line(table) + body
    return files


def left_over(files: dict[Path, str]) -> set[Path]:
    return {*(RULES / SCHEMA_FOLDER).rglob("*.json"), *PAGES.glob("*.md")} - files.keys()


def main() -> None:
    files = generated()
    for path in left_over(files):
        path.unlink()
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
