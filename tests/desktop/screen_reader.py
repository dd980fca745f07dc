"""A small screen reader, run by the system's Python, which has pyatspi.

It prints a JSON line for each announcement, and one with the whole window for each line that it reads.
"""

import json
import sys

import pyatspi
from gi.repository import GLib


def walk(node):
    states = node.getState()
    if states.contains(pyatspi.STATE_SHOWING) or node.getRole() == pyatspi.ROLE_APPLICATION:
        yield {
            "role": node.getRoleName(),
            "name": node.name,
            "description": node.description,
            "focusable": states.contains(pyatspi.STATE_FOCUSABLE),
            "focused": states.contains(pyatspi.STATE_FOCUSED),
        }
        for child in filter(None, node):
            yield from walk(child)


def describe(*_):
    if not sys.stdin.readline():
        pyatspi.Registry.stop()
        return False
    programs = filter(None, pyatspi.Registry.getDesktop(0))
    print(json.dumps({"window": [part for program in programs for part in walk(program)]}), flush=True)
    return True


def repeat(event):
    print(json.dumps({"announced": event.any_data}), flush=True)


pyatspi.Registry.registerEventListener(repeat, "object:announcement")
# Qt reports only the changes that somebody listens for, and pyatspi's cache goes stale without them.
pyatspi.Registry.registerEventListener(lambda _: None, "object:property-change", "object:state-changed")
GLib.io_add_watch(sys.stdin, GLib.IO_IN | GLib.IO_HUP, describe)
pyatspi.Registry.start()
