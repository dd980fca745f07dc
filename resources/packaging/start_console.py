import sys

from pontoon_qt.cli.main import main

if sys.argv[1:] == ["--simulation-worker"]:
    # No other start should wait for NumPy.
    from pontoon_qt.odds.simulation.workers import serve

    serve()
else:
    sys.exit(main())
