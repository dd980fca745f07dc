"""A box for a number that may have a sign and a fraction."""

import math

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QLineEdit


class NumberBox(QLineEdit):
    """Unlike a spin box it can be empty, and it drops no key, which would turn one number into another."""

    @property
    def number(self) -> float | None:
        """As the locale writes it, or else with 0 to 9 and a point."""
        for locale in (self.locale(), QLocale.c()):
            locale.setNumberOptions(QLocale.NumberOption.RejectGroupSeparator)
            number, is_read = locale.toDouble(self.text())
            if is_read and math.isfinite(number):
                return float(number)
        return None
