import sys

from pontoon_qt.cli.main import main

sys.exit(main())
