"""`pontoon`: checks its arguments and the display before it loads Qt."""

import gc
import io
import sys
from collections.abc import Sequence

from pontoon_qt.gui.startup import display
from pontoon_qt.gui.startup.request import Request
from pontoon_qt.model.errors import PontoonError


def main(argv: Sequence[str] | None = None) -> int:
    if sys.stdout is not None and sys.stderr is not None:
        return _launch(argv)
    # A windowed build has no standard streams, so what would be printed goes into a box.
    sys.stdout = sys.stderr = printed = io.StringIO()
    try:
        return _launch(argv)
    except SystemExit:
        from pontoon_qt.gui.startup.application import tell

        tell(printed.getvalue())
        raise


def _launch(argv: Sequence[str] | None) -> int:
    # Starting makes no garbage, and looking for it takes 7 ms. `run` turns this on again.
    gc.disable()
    try:
        request = Request.parse(sys.argv[1:] if argv is None else argv)
        if problem := display.no_display():
            raise PontoonError(problem)
        try:
            # Here, so that a library that Qt lacks can be named, and --help needs none.
            from pontoon_qt.gui.startup.application import run
        except ImportError as error:
            raise PontoonError(display.missing_library(error)) from error
        return run(request)
    except KeyboardInterrupt:
        return 130
    except PontoonError as error:
        print(f"pontoon: {error}", file=sys.stderr)
        sys.exit(2)
