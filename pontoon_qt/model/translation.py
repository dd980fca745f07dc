"""A language's catalogue. It is a file that anyone may have made, so a translation is used only if it fits."""

import re
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from gettext import GNUTranslations
from io import BytesIO
from string import Formatter

# The context of argparse's own texts, whose fields are written %(name)s.
ARGPARSE = "argparse"
_DATE = re.compile(r"(?:%[aAbBdHImMpSyY]|[^%{}])+")
# These would stop a form from loading.
_NOT_TEXT = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_SPECIAL = re.compile(r"%(?:\(\w+\))?.?", re.DOTALL)


class Translation:
    def __init__(self, code: str, compiled: bytes) -> None:
        """`compiled` is a .mo file. Raises ValueError if it is not."""
        self.code = code
        try:
            self._catalogue = GNUTranslations(BytesIO(compiled))
        except Exception as error:  # gettext lets out whatever a damaged file causes.
            raise ValueError(error) from error

    def text(self, context: str, english: str) -> str:
        catalogue = self._catalogue
        with suppress(ArithmeticError):
            found = catalogue.pgettext(context, english) if context else catalogue.gettext(english)
            if fits(found, english, english, context):
                return found
        return english

    def counted(self, context: str, one: str, many: str, count: int | Decimal) -> str:
        # gettext's rules know only whole numbers. A fraction takes the form of 2, as it does in most languages.
        number, catalogue = abs(int(count)) if count == int(count) else 2, self._catalogue
        with suppress(ArithmeticError):
            found = (
                catalogue.npgettext(context, one, many, number)
                if context
                else catalogue.ngettext(one, many, number)
            )
            if fits(found, one, many, context):
                return found
        return one if count == 1 else many


@lru_cache(maxsize=4096)
def fits(translated: str, one: str, many: str, context: str | None = None) -> bool:
    """Whether it has the fields of the English, written the same way, and no others.

    A plural form may leave out the count, or a field that one of the English forms does. A date may be laid out anew.
    """
    if not translated.strip() or _NOT_TEXT.search(translated):
        return False
    if context == ARGPARSE:
        return sorted(_SPECIAL.findall(translated)) == sorted(_SPECIAL.findall(many))
    try:
        given, singular, plural = map(_fields, (translated, one, many))
    except ValueError:
        return False
    needed = {field for field in singular & plural if one == many or field[0] != "count"}
    # A progress bar fills in the one, and argparse the other.
    others_agree = all((field in translated) == (field in many) for field in ("%p%", "%("))
    return needed <= given <= singular | plural and others_agree


def _fields(template: str) -> set[tuple[str, str | None, str | None]]:
    return {
        (name, "date" if spec and "%" in spec[:-1] and _DATE.fullmatch(spec) else spec, conversion)
        for _, name, spec, conversion in Formatter().parse(template)
        if name is not None
    }
