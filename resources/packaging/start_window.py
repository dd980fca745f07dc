import sys

from pontoon_qt.gui.launch import main

sys.exit(main())
