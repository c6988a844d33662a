"""Time zones as people type them."""

from functools import cache
from zoneinfo import available_timezones

from bot.errors import Refusal

EXAMPLE = "Europe/Berlin"


def _key(name: str) -> str:
    return "_".join(name.lower().split())


@cache
def _zones() -> dict[str, str]:
    """Without the `Etc/GMT+1` family, whose signs are the reverse of what people expect."""
    names = [n for n in available_timezones() if "/" in n and not n.startswith(("Etc", "System"))]
    return {_key(name): name for name in ["UTC", *sorted(names)]}


def zones_like(typed: str) -> list[str]:
    """Those whose city starts so come first."""
    wanted = _key(typed)
    found = [key for key in _zones() if wanted in key]
    found.sort(key=lambda key: not key.rpartition("/")[2].startswith(wanted))
    return [_zones()[key] for key in found]


def find_zone(typed: str) -> str | None:
    """By its full name, or by its city if only one zone has that."""
    wanted = _key(typed)
    cities = [name for key, name in _zones().items() if key.endswith(f"/{wanted}")]
    return _zones().get(wanted) or (cities[0] if len(cities) == 1 else None)


def parse_zone(typed: str) -> str:
    if zone := find_zone(typed):
        return zone
    raise Refusal(
        f"That is not a time zone. Type a city in it and pick from the list, as in `{EXAMPLE}`."
        " An offset or an abbreviation can't follow daylight saving."
    )
