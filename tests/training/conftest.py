from tests.playing import start

__all__ = ["start"]
