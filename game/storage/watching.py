"""Noticing that a file has been saved."""

import atexit
from collections.abc import Iterable
from pathlib import Path
from threading import Event, Thread

_QUIET_MS = 100  # an editor's save is several writes, which should count as one


class Watcher:
    def __init__(self, folders: Iterable[Path]) -> None:
        self.trouble = ""
        self._saved, self._watching, self._stop = Event(), Event(), Event()
        self._thread = Thread(target=self._watch, args=tuple(folders), daemon=True)
        self._thread.start()
        atexit.register(self.close)  # Python cannot end cleanly with a thread in native code

    def wait_until_watching(self) -> None:
        self._watching.wait()

    def take_change(self) -> bool:
        """Whether anything has changed since this was last asked."""
        if saved := self._saved.is_set():
            self._saved.clear()
        return saved

    def close(self) -> None:
        self._stop.set()
        self._thread.join()
        atexit.unregister(self.close)

    def _watch(self, *folders: Path) -> None:
        try:
            from watchfiles import watch  # here, it does not slow the start of every command

            for changes in watch(
                *folders,
                watch_filter=lambda change, path: not _is_scratch(Path(path), folders),
                step=_QUIET_MS,
                rust_timeout=1,
                yield_on_timeout=True,
                stop_event=self._stop,
                ignore_permission_denied=True,
            ):
                self._watching.set()
                if changes:
                    self._saved.set()
        except (OSError, RuntimeError) as error:
            self.trouble = (
                f"Saved tables are not being noticed ({error}). Reload on the Mods screen."
            )
        finally:
            self._watching.set()


def _is_scratch(path: Path, folders: Iterable[Path]) -> bool:
    """What editors and version control keep beside the tables."""
    inside = (path.relative_to(root).parts for root in folders if path.is_relative_to(root))
    return path.name.endswith("~") or any(part[0] in ".#" for part in next(inside, ()))
