"""`harena bench`."""


def bench() -> None:
    """The benchmarks."""
