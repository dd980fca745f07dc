"""Importing PySide without waiting for the parts of it that a launch does not use."""

import builtins
import sys
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from types import ModuleType
from typing import Any

# They word the error for a wrong argument, or write .pyi files. PySide would compile them at each launch.
# Not `mapping`, whose dictionary its C++ reads directly.
_PUT_OFF = {
    "shibokensupport.signature": {"errorhandler", "layout", "parser"},
    "shibokensupport.signature.lib": {"enum_sig", "pyi_generator", "tool"},
}


def import_qt() -> None:
    usual = builtins.__import__

    def putting_off(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        # No sooner: PySide first forgets any such modules, and only now can they be found.
        for part in _PUT_OFF.get(name, set()).intersection(fromlist or ()):
            if f"{name}.{part}" not in sys.modules and (spec := find_spec(f"{name}.{part}")):
                sys.modules[spec.name] = _run_on_first_use(spec)
        return usual(name, globals, locals, fromlist, level)

    builtins.__import__ = putting_off
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        # PySide's own would read the source of every later import, to serve `__feature__`.
        builtins.__import__ = usual


def _run_on_first_use(spec: ModuleSpec) -> ModuleType:
    """Not importlib's `LazyLoader`, which would run it as soon as PySide renames its spec."""
    module, name = module_from_spec(spec), spec.name

    def run(attribute: str) -> Any:
        del vars(module)["__getattr__"]
        spec.name = name
        assert spec.loader
        spec.loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = run
    return module
