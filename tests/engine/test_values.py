"""Values behave as the dataclasses that they stand for."""

from dataclasses import field

from game.engine.values import value


def test_a_value_is_compared_hashed_and_printed_by_its_fields_from_the_first_call():
    @value
    class Blow:
        by: int
        note: str = field(default="", compare=False)

    @value
    class Throw(Blow):
        far: float = 0

    for _ in range(2):
        assert Blow(1, "a") == Blow(1, "b") != Blow(2)
        assert Throw(1) != Blow(1) and Throw(1, far=2) != Throw(1)
        assert len({Blow(1, "a"), Blow(1, "b"), Throw(1), Throw(1)}) == 2
        assert repr(Throw(1, "a")).endswith("Throw(by=1, note='a', far=0)")
