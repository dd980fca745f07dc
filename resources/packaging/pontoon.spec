# PyInstaller's way in. Run build.py, not this.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
from freezing import assemble

assemble(Path(sys.argv[1]), Path(workpath))
