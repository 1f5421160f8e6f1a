"""Writes a sample user's folder to `tests/storage/samples/`, as a zip file.

It holds a save of every mode and career, a replay of every mode, and each kept file, all written
by the game itself. Run it before a release that changes a format or adds a game. The archive is
named after the commit, so commit first. It never replaces an earlier one: the tests open them all.
"""

import os
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path
from subprocess import check_output
from tempfile import TemporaryDirectory
from zipfile import ZIP_LZMA, ZipFile

from game.bots.background_thinking import Thinker
from game.bots.registry import VETERAN
from game.bots.simulation.series import Series, answers_of_bots
from game.careers.career import Career
from game.careers.registry import CAREERS, GAMES
from game.content.tables import Tables
from game.engine.recording import Recording
from game.engine.setup import Setup
from game.modes.mode import Game, Mode
from game.modes.registry import MODES
from game.modes.starting import start
from game.storage import replays
from game.storage.kept_files import Kept
from game.storage.mods import ARRANGEMENT, Arrangement, ModList
from game.storage.slots import Slot
from game.ui.app import App
from game.ui.careers.run import Run
from game.ui.fight.running.autosave import Autosave
from game.ui.fight.running.session import Session
from game.ui.menus.remembered import TABLETOP, Remembered
from game.ui.modes.registry import fight_screen
from game.ui.modes.trince.warriors import WARRIORS, Feat, Roster, Warrior
from game.ui.settings import SETTINGS, Settings

FOLDER = Path(__file__).parent.parent / "tests" / "storage" / "samples"
KEPT = {SETTINGS: Settings, TABLETOP: Remembered, WARRIORS: Roster, ARRANGEMENT: Arrangement}

_BOUTS = 2  # that a career has behind it


def _setup(game: Game, tables: Tables) -> Setup:
    players = (VETERAN,) * len(game.usual_players)
    house_rules = frozenset(game.house_rules(tables))
    setup = Series(game.id, tables, players, 1, house_rules=house_rules).setup(0)
    return replace(setup, seats=(replace(setup.seats[0], name="Ætius Ж"), *setup.seats[1:]))


def _play(session: Session, answers: int) -> None:
    while session.match.choice and session.match.answered < answers:
        session.beats.clear()
        session.advance()


def _sample_mode(app: App, mode: Mode) -> None:
    rules = mode.rules(app.tables, _setup(mode, app.tables))
    match = start(rules)
    for _ in answers_of_bots(match):
        pass
    replays.keep("pinned", mode.id, app.tables, Recording(match.origin, match.record))
    autosave = Autosave(app, app.tables, Slot.create(rules.setup, app.tables))
    with closing(fight_screen(app, rules, autosave)) as fight:
        _play(fight.session, match.answered * 2 // 3)


def _sample_career(app: App, career: Career) -> None:
    run = Run.begin(app, career.rules(app.tables, _setup(career, app.tables)))
    for number in range(_BOUTS + 1):
        while not (run.match.result or (run.match.bout and not run.match.bout.offstage)):
            run.advance()
        if number < _BOUTS and run.match.bout:
            run.settle()
            while run.settling:
                run.advance()
    if run.match.bout:
        with closing(run.fight()) as fight:
            _play(fight.session, 3)
    run.slot.close()


def sample(app: App, game: Game) -> None:
    """Leaves a save of it in the user's folder and, of a mode, a replay."""
    if game.id in MODES:
        _sample_mode(app, MODES[game.id])
    else:
        _sample_career(app, CAREERS[game.id])


def _sample_kept_files(app: App) -> None:
    app.settings.speed, app.settings.keys = 1.8, {"undo": ord("u")}
    app.settings.guides_seen.append("ott")
    tabletop = app.kept(TABLETOP, Remembered)
    for game in GAMES.values():
        tabletop.setups[game.id] = setup = _setup(game, app.tables)
        tabletop.keep(game.id, setup.seats[0])
    warrior = Warrior(300, 4, 2, ("rune_of_wrath",), Feat(7, 1050, date(2026, 12, 25)), (1, 2))
    app.kept(WARRIORS, Roster).warriors["Ætius Ж"] = {"elf": warrior}
    mods = Kept(ARRANGEMENT, Arrangement)
    mods.value = Arrangement(["pikes", "storms"], ["storms"])
    mods.save()


def _new_archive() -> Path:
    """Numbered, so that the archives sort by age, and named after the commit that writes it."""
    commit = check_output(["git", "rev-parse", "--short=7", "HEAD"], cwd=FOLDER, text=True).strip()
    last = max(int(path.stem.split("-")[1]) for path in FOLDER.glob("version-*.zip"))
    return FOLDER / f"version-{last + 1}-{commit}.zip"


def main() -> None:
    archive = _new_archive()
    with TemporaryDirectory() as home:
        os.environ.update(HARENA_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        with closing(App(ModList(()), Thinker(apart=False))) as app:
            for game in GAMES.values():
                sample(app, game)
            _sample_kept_files(app)
        paths = [*Path(home).rglob("*.json"), *replays.in_groups("pinned")]
        with ZipFile(archive, "w", ZIP_LZMA) as zipped:
            for path in sorted(paths):
                zipped.write(path, path.relative_to(home))
    print(f"{archive}: {len(paths)} files, {archive.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
