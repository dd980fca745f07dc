"""Writing down an exception that nothing expected. Nothing here imports Qt."""

import time
import traceback
from pathlib import Path

from pontoon_qt import __version__
from pontoon_qt.model.sentences import say
from pontoon_qt.storage.files import cause


def log_crash(home: Path, error: BaseException) -> str:
    """Gives what to tell the player: the error, and where its details are."""
    path, summary = home / "pontoon.log", f"{type(error).__name__}: {error}"
    try:
        home.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} Pontoon {__version__}\n")
            traceback.print_exception(error, file=log)
    except OSError as failure:
        return say(
            "{error}\n\nThe details could not be written to {path}: {why}",
            error=summary,
            path=path,
            why=cause(failure),
        )
    return say("{summary}\n\nThe details are in {path}", summary=summary, path=path)
