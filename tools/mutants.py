"""Breaks the code in one small way at a time, and lists the breaks that no test catches.

python -m tools.mutants game/modes/ott/rules --tests tests/ott tests/test_golden.py [--sample N]

Each mutant runs in a forked process, against only the tests that reach its line, quickest first.
It needs a system that can fork, and the `mutants` extra.
"""

import argparse
import ast
import copy
import gc
import random
import resource
import signal
import sys
import time
from collections import Counter
from collections.abc import Iterator
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from types import CodeType, FunctionType
from typing import NamedTuple

import pytest
from _pytest.runner import runtestprotocol
from coverage import Coverage

_SLOWEST_TEST = 4.0  # seconds; slower ones are left out
_MOST_MEMORY = 3 << 30
_CAUGHT = 3  # an exit code
_FORK = get_context("fork")
_SWAPS: dict[type, type] = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.Div: ast.Mult,
    ast.FloorDiv: ast.Mult,
    ast.And: ast.Or,
    ast.Or: ast.And,
}
_OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}


class Mutant(NamedTuple):
    path: Path
    function: str
    was: ast.expr | ast.stmt
    now: ast.AST
    line: int  # of its statement

    def __str__(self) -> str:
        was, now = (ast.unparse(node)[:90] for node in (self.was, self.now))
        return f"{self.path}:{self.was.lineno}: {was}  ->  {now}"


def _changed(node: ast.AST) -> ast.AST | None:
    twin = copy.copy(node)
    match twin:
        case ast.Compare(ops=[operator, *rest]):
            twin.ops = [_SWAPS[type(operator)](), *rest]
        case ast.BinOp() | ast.BoolOp() | ast.AugAssign() if type(twin.op) in _SWAPS:
            twin.op = _SWAPS[type(twin.op)]()
        case ast.UnaryOp(op=ast.Not() | ast.USub()):
            return twin.operand
        case ast.Constant(value=bool(value)):
            twin.value = not value
        case ast.Constant(value=int(value) | float(value)):
            twin.value = value + 1
        case ast.Name(id=name) if name in _OPPOSITES:
            twin.id = _OPPOSITES[name]
        case ast.Expr(value=ast.Call()):
            twin.value = ast.Constant(None)
        case ast.Expr(value=ast.YieldFrom()):
            twin.value = ast.YieldFrom(ast.Tuple([], ast.Load()))
        case _:
            return None
    return twin


def _within(node: ast.AST, line: int) -> Iterator[tuple[ast.expr | ast.stmt, int]]:
    """All that runs, but for assertions, annotations and the insides of messages."""
    if isinstance(node, ast.Assert | ast.JoinedStr | ast.arguments):
        return
    line = node.lineno if isinstance(node, ast.stmt) else line
    if isinstance(node, ast.expr | ast.stmt):
        yield node, line
    hints = getattr(node, "annotation", None), getattr(node, "returns", None)
    for child in ast.iter_child_nodes(node):
        if child not in hints:
            yield from _within(child, line)


def _functions(node: ast.Module | ast.ClassDef, owner: str = "") -> Iterator[tuple[str, ast.stmt]]:
    for child in node.body:
        if isinstance(child, ast.ClassDef):
            yield from _functions(child, f"{owner}{child.name}.")
        elif isinstance(child, ast.FunctionDef):
            yield from ((owner + child.name, statement) for statement in child.body)


def mutants_of(path: Path) -> Iterator[Mutant]:
    for function, statement in _functions(ast.parse(path.read_bytes())):
        for node, line in _within(statement, statement.lineno):
            if changed := _changed(node):
                yield Mutant(path, function, node, changed, line)


def _codes(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from _codes(inner)


def _apply(mutant: Mutant, functions: list[FunctionType]) -> None:
    def span(node: ast.AST) -> tuple[object, ...]:
        return type(node), *(getattr(node, name, None) for name in node._attributes)

    class Swap(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            return mutant.now if span(node) == span(mutant.was) else self.generic_visit(node)

    name = str(mutant.path.resolve())
    tree = ast.parse(mutant.path.read_bytes())
    ast.fix_missing_locations(Swap().visit(tree))
    codes = {code.co_qualname: code for code in _codes(compile(tree, name, "exec"))}
    for function in functions:
        if (function.__code__.co_filename, function.__code__.co_qualname) == (
            name,
            mutant.function,
        ):
            function.__code__ = codes[mutant.function]


class Runner:
    """A pytest plug-in that takes over once the tests are collected."""

    def __init__(self, mutants: list[Mutant]) -> None:
        self.mutants = mutants

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        self.tests = session.items
        self._load_the_tables()
        self.functions = [found for found in gc.get_objects() if isinstance(found, FunctionType)]
        seconds, reaching = self._measure()
        caught, tried = Counter[Path](), Counter[Path]()
        for mutant in self.mutants:
            lines = reaching.get(mutant.path, {})
            numbers = {*lines.get(mutant.line, ()), *lines.get(mutant.was.lineno, ())}
            tried[mutant.path.parent] += 1
            if self._is_caught(mutant, sorted(numbers, key=seconds.__getitem__), seconds):
                caught[mutant.path.parent] += 1
            else:
                print(f"{'Missed' if numbers else 'Unreached'} {mutant}", flush=True)
        for folder in sorted(tried):
            print(f"{folder}: {caught[folder]} of {tried[folder]} caught")
        print(f"In all: {caught.total()} of {tried.total()}, {caught.total() / tried.total():.1%}")
        return True

    def _load_the_tables(self) -> None:
        """Once, before forking, and with no rule run: a cached result would hide a mutant."""
        sys.modules["tests.conftest"].base_tables()

    def _passes(self, number: int) -> bool:
        reports = runtestprotocol(self.tests[number], log=False)
        return not any(report.failed for report in reports)

    def _measure(self) -> tuple[dict[int, float], dict[Path, dict[int, list[int]]]]:
        """How long each test takes, and which tests reach each line."""
        here, there = _FORK.Pipe()
        child = _FORK.Process(target=self._send_measurements, args=(there,))
        child.start()
        there.close()
        found: tuple[dict[int, float], dict[Path, dict[int, list[int]]]] = here.recv()
        child.join()
        return found

    def _send_measurements(self, parent: Connection) -> None:
        paths = {mutant.path for mutant in self.mutants}
        coverage = Coverage(data_file=None, include=[str(path) for path in paths])
        signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail("Too slow."))
        coverage.start()
        seconds = {}
        for number, test in enumerate(self.tests):
            _clear_caches(paths)
            coverage.switch_context(str(number))
            began = time.process_time()
            signal.setitimer(signal.ITIMER_VIRTUAL, _SLOWEST_TEST)
            if self._passes(number):
                seconds[number] = time.process_time() - began
            else:
                print(f"Left out, since it is slow or fails: {test.nodeid}", flush=True)
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        coverage.stop()
        data = coverage.get_data()
        reaching = {
            path: {
                line: [int(test) for test in tests if test and int(test) in seconds]
                for line, tests in data.contexts_by_lineno(str(path.resolve())).items()
            }
            for path in paths
        }
        parent.send((seconds, reaching))

    def _is_caught(self, mutant: Mutant, numbers: list[int], seconds: dict[int, float]) -> bool:
        child = _FORK.Process(target=self._try, args=(mutant, numbers, seconds))
        child.start()
        child.join()
        if child.exitcode not in (0, _CAUGHT, -signal.SIGVTALRM):
            raise RuntimeError(f"The mutant could not be tried: {mutant}")
        return child.exitcode != 0

    def _try(self, mutant: Mutant, numbers: list[int], seconds: dict[int, float]) -> None:
        _apply(mutant, self.functions)
        for number in numbers:
            signal.setitimer(signal.ITIMER_VIRTUAL, 3 + 5 * seconds[number])  # an endless loop
            if not self._passes(number):
                sys.exit(_CAUGHT)


def _clear_caches(paths: set[Path]) -> None:
    """So that each test is seen to reach the lines behind a cached result."""
    for path in paths:
        module = sys.modules.get(".".join(path.with_suffix("").parts))
        for value in vars(module).values() if module else ():
            if hasattr(value, "cache_clear") and not isinstance(value, type):
                value.cache_clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path, help="files or folders to break")
    parser.add_argument("--tests", nargs="+", default=["tests"])
    parser.add_argument("--sample", type=int, help="try only so many, picked at random")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    files = [file for path in given.paths for file in sorted(path.rglob("*.py")) or [path]]
    mutants = [mutant for file in files for mutant in mutants_of(file)]
    print(f"{len(mutants)} mutants in {len(files)} files")
    if given.sample and given.sample < len(mutants):
        picked = random.Random(given.seed).sample(range(len(mutants)), given.sample)
        mutants = [mutants[number] for number in sorted(picked)]
    options = ["-q", "-s", "--tb=no", "--assert=plain", "-p", "no:cacheprovider"]
    pytest.main([*options, "-k", "not window", *given.tests], plugins=[Runner(mutants)])


if __name__ == "__main__":
    main()
