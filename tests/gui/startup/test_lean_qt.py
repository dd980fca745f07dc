import subprocess
import sys

WRONG_CALL = """
import sys
from pontoon_qt.gui.startup.lean_qt import import_qt

import_qt()
from PySide6.QtCore import QPoint

parser = vars(sys.modules["shibokensupport.signature.parser"])
print("pyside_type_init" in parser)
try:
    QPoint("x")
except TypeError as error:
    print("pyside_type_init" in parser, error)
"""


def test_what_was_put_off_still_explains_a_wrong_call():
    done = subprocess.run([sys.executable, "-c", WRONG_CALL], capture_output=True, text=True)
    assert done.stdout.split()[:2] == ["False", "True"], done.stderr
    assert "Supported signatures" in done.stdout
