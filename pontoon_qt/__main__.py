"""`python -m pontoon_qt` opens the window."""

import sys

from pontoon_qt.gui.launch import main

if __name__ == "__main__":
    sys.exit(main())
