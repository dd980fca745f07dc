"""The first steps of a launch, ahead of PyInstaller's hook, which would import PySide in the usual way."""

import gc
from contextlib import suppress

gc.disable()
# The launch tries again, and names the library that is missing.
with suppress(ImportError):
    from pontoon_qt.gui.startup.lean_qt import import_qt

    import_qt()
