"""`pontoon`: checks its arguments and the display before it loads Qt."""

import gc
import io
import signal
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr

from pontoon_qt.gui.startup import display
from pontoon_qt.gui.startup.crash_log import log_crash
from pontoon_qt.gui.startup.lean_qt import import_qt
from pontoon_qt.gui.startup.refusals import BOX_SECONDS, box_without_qt, needs_box
from pontoon_qt.gui.startup.request import Request
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.sentences import Voice, say, speak
from pontoon_qt.storage.languages import choice_of, translation_for
from pontoon_qt.storage.paths import data_folder


def main(argv: Sequence[str] | None = None) -> int:
    # Until the window is up there is nothing to put away, so Ctrl-C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    printed = io.StringIO()
    if sys.stdout is None or sys.stderr is None:
        # A windowed build has no standard streams, so --help and --version go into a box.
        sys.stdout = sys.stderr = printed
    try:
        return _launch(sys.argv[1:] if argv is None else argv)
    except SystemExit:
        if printed.getvalue():
            _show(printed.getvalue())
        raise
    except PontoonError as error:
        refusal = str(error)
    except Exception as error:
        refusal = say(
            "Something unexpected stopped Pontoon from starting. {details}",
            details=log_crash(data_folder(), error),
        )
    print(f"pontoon: {refusal}", file=sys.stderr, flush=True)
    if needs_box():
        _show(refusal, BOX_SECONDS)
    sys.exit(2)


def _launch(argv: Sequence[str]) -> int:
    # Starting makes no garbage, and looking for it takes 7 ms. `run` turns this on again.
    gc.disable()
    # Until there is a player, whose own choice then counts.
    speak(Voice(translation_for(choice_of(data_folder()), data_folder())))
    request = _parse(argv)
    if problem := display.no_display():
        raise PontoonError(problem)
    try:
        # Here, so that a library that Qt lacks can be named, and --help needs none.
        import_qt()
        from pontoon_qt.gui.startup.application import run
    except ImportError as error:
        raise PontoonError(display.missing_library(error)) from error
    return run(request)


def _parse(argv: Sequence[str]) -> Request:
    try:
        with redirect_stderr(io.StringIO()) as complaint:
            return Request.parse(argv)
    except SystemExit as ending:
        if ending.code:
            raise PontoonError(complaint.getvalue().removeprefix("pontoon: ").rstrip()) from None
        raise


def _show(message: str, seconds: int | None = None) -> None:
    try:
        from pontoon_qt.gui.startup.application import tell
    except ImportError:
        box_without_qt(message)
    else:
        tell(message, seconds)
