"""Where a refusal to start is shown, since a double click has no terminal. Nothing here imports Qt."""

import os
import shutil
import sys
from contextlib import suppress

from pontoon_qt.gui.startup.display import no_display

# A script has no terminal either, and must not wait for ever.
BOX_SECONDS = 30


def needs_box() -> bool:
    unseen = os.environ.get("QT_QPA_PLATFORM", "").startswith(("offscreen", "minimal"))
    return not (sys.stderr.isatty() or unseen or no_display())


def box_without_qt(message: str) -> None:
    # 12 ms that a sound launch need not spend
    import ctypes
    import html
    import subprocess
    import textwrap
    import threading

    if sys.platform == "win32":
        box = threading.Thread(
            target=ctypes.windll.user32.MessageBoxW, args=(None, message, "Pontoon", 0x30), daemon=True
        )
        box.start()
        box.join(BOX_SECONDS)
        return
    wrapped = "\n".join(textwrap.fill(line, 80) for line in message.splitlines())
    commands = (
        ["zenity", "--warning", "--title=Pontoon", "--no-markup", f"--text={message}"],
        ["kdialog", "--title=Pontoon", "--sorry", f"<p style='white-space:pre-wrap'>{html.escape(message)}"],
        ["xmessage", "-title", "Pontoon", "-center", "-default", "okay", wrapped],
    )
    if command := next((command for command in commands if shutil.which(command[0])), None):
        # The packaged program's libraries are not those that the system's programs were built for.
        environment = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
        with suppress(OSError, subprocess.TimeoutExpired):
            subprocess.run(command, env=environment, capture_output=True, timeout=BOX_SECONDS, check=False)
