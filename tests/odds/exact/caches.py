"""What the solver remembers between calls."""


def caches(*modules):
    """Those that these modules define, whatever they are called."""
    found = [
        value
        for module in modules
        for value in vars(module).values()
        if hasattr(value, "cache_clear") and value.__module__ == module.__name__
    ]
    assert found
    return found


def forget(*modules):
    for cache in caches(*modules):
        cache.cache_clear()


def worked_out(module):
    """How many answers were not found in a cache."""
    return sum(cache.cache_info().misses for cache in caches(module))
