import sys

from pontoon_qt.gui.startup.launch import main

sys.exit(main())
