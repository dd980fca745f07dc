"""`python -m pontoon_qt` opens the window."""

import sys

from pontoon_qt.gui.startup.launch import main

if __name__ == "__main__":
    sys.exit(main())
