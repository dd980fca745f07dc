import os

# Storage is timed on a real disk.
os.environ.pop("PYTEST_DEBUG_TEMPROOT", None)


def pytest_xdist_auto_num_workers():
    """A benchmark needs the machine to itself."""
    return 0
