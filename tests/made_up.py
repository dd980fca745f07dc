"""Two made-up languages, in which every text stands between marks: ⟦Ýöûŕ ĥáñð one⟧."""

import re
from functools import cache

from babel.messages import Catalog

from resources.languages import renew

# Longer and accented, with a decimal comma; and written from the right.
LONGER, FROM_THE_RIGHT = "eo_XA", "he_XB"
OPEN, CLOSE = "⟦", "⟧"
_PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_LETTERS = {
    LONGER: str.maketrans(_PLAIN, "áƀçðéƒĝĥíĵķĺɱñöþɋŕšţûṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÖÞɊŔŠŢÛṼŴẊÝŽ"),
    FROM_THE_RIGHT: str.maketrans(_PLAIN, "אבגדהוזחטיכלמנסעפצקרשתךםןף" * 2),
}
# Fields, tags, entities and access keys stay as they are.
_KEPT = re.compile(r"(\{[^{}]*\}|%\(\w+\)\w|%p%|%[sr]|<[^<>]+>|&\w+;|&\w|\(\*[^()]*\))")

english = cache(renew.template)


def made_up(text, code=LONGER):
    parts = _KEPT.split(text)
    letters = sum(map(str.isalpha, "".join(parts[::2])))
    parts[::2] = [part.translate(_LETTERS[code]) for part in parts[::2]]
    # With the marks, about a third longer.
    padding = "ẋ" * (letters // 4) if code == LONGER else ""
    padding = " ".join(re.findall(".{1,7}", padding))
    body = "".join(parts)
    start, end = len(body) - len(body.lstrip()), len(body.rstrip())
    return f"{body[:start]}{OPEN}{body[start:end]}{padding}{CLOSE}{body[end:]}"


@cache
def compiled(code):
    catalogue = Catalog(code[:2], fuzzy=False)
    for message in english():
        if message.id:
            forms = [made_up(form, code) for form in (message.id if message.pluralizable else [message.id])]
            forms += forms[-1:] * catalogue.num_plurals
            string = forms[: catalogue.num_plurals] if message.pluralizable else forms[0]
            catalogue.add(message.id, string, context=message.context)
    return renew.as_mo(catalogue)


def install(home, code=LONGER):
    """Put it where a translator would. `LANGUAGE=code` then chooses it."""
    (home / "languages").mkdir(parents=True, exist_ok=True)
    (home / "languages" / f"{code}.mo").write_bytes(compiled(code))
    return code
