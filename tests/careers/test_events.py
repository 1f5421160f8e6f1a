from game.careers.ladder.events import Staked
from game.careers.pits.events import TitleTaken


def test_news_names_only_the_entities_in_its_sentence():
    names = {7: "Aquila {0}"}.__getitem__
    assert Staked(2, "Maxima", 7, 5).line(names) == "Maxima stakes 5 gold on Aquila {0}."
    taken = TitleTaken(7)
    assert (taken.line(names), taken.caption()) == (
        "Aquila {0} takes the title.",
        "Overseer of the Pits!",
    )
