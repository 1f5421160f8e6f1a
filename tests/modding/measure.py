"""Prints what the loader costs. Run it as: python -m tests.modding.measure"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from game.careers.registry import SCHEMAS, load_tables
from game.content.schema import Entries, Folder
from game.folders import RULES
from tests.modding.folders import weapons, write


def tenfold(mod):
    """Ten more copies of every entry, as the base files write them, under new ids."""
    for table in SCHEMAS:
        if isinstance(table, Entries):
            pattern = f"{table.name}/*.yaml" if isinstance(table, Folder) else f"{table.name}.yaml"
            for path in RULES.glob(pattern):
                text = path.read_text("utf-8")
                copies = (re.sub(r"(?m)(^\w+|[&*][a-z_]+\b)", rf"\1_{n}", text) for n in range(10))
                write(mod, path.relative_to(RULES), "\n".join(copies))
    return mod


def seconds(mods):
    began = time.process_time()
    load_tables(mods)
    return time.process_time() - began


def refusal(mod):
    check = subprocess.Popen(
        [sys.executable, "-m", "game", "check", mod], stderr=subprocess.DEVNULL
    )
    _, status, used = os.wait4(check.pid, 0)
    assert status
    return f"{used.ru_utime + used.ru_stime:.2f} s, {used.ru_maxrss / 1024:.0f} MB"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        levels = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(9))
        print("alias bomb:", refusal(weapons(folder / "bomb", f"a0: &a0 x\n{levels}")))
        os.truncate(weapons(folder / "huge", "#") / "ott/weapons.yaml", 100 * 2**20)
        print("100 MB file:", refusal(folder / "huge"))
        mod = tenfold(folder / "tenfold")
        pairs = [(seconds([]), seconds([mod])) for _ in range(11)]
        alone, modded = map(median, zip(*pairs, strict=True))
        print(f"base: {alone:.3f} s; ten times more: {modded:.3f} s, {modded / alone:.1f} times")
