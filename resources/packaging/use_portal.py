"""Runs before the packaged window starts."""

import os
import sys

# The desktop's own Qt theme cannot load into our Qt. Its portal gives us its file dialogs and dark mode.
if sys.platform == "linux":
    os.environ.setdefault("QT_QPA_PLATFORMTHEME", "xdgdesktopportal")
