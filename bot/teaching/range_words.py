"""A rival's range as a player would say it. The kinds of hand run from the strongest."""

_LOWS = ("seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")
MADE = (*(f"{low}s" for low in _LOWS), "pair or worse")
PAT = (*(f"pat {low}s" for low in _LOWS[:5]), "snows")
DRAWING_ONE = (*(f"{low} draws" for low in _LOWS[:4]), "rough draws")
DRAWING_MORE = ("two-card draws", "longer draws")

_SELDOM = 0.005  # It would be shown as 0%.


def in_full(chances: dict[str, float]) -> str:
    return ", ".join(f"{kind} {share:.0%}" for kind, share in chances.items() if share >= _SELDOM)


def in_short(chances: dict[str, float], bands: int) -> str:
    """In that many parts at most. It leaves nothing out: rare kinds join their neighbours."""
    if MADE[0] in chances:
        return in_full(_banded([chances[kind] for kind in MADE], (*_LOWS, "pair"), bands))
    pat, one, more = ([chances[k] for k in kinds] for kinds in (PAT, DRAWING_ONE, DRAWING_MORE))
    if sum(one) + sum(more) < _SELDOM:
        return in_full(_banded(pat[:-1], _LOWS[:5], bands - 1) | {PAT[-1]: pat[-1]})
    return in_full({"pat": sum(pat), "drawing one": sum(one), "drawing more": sum(more)})


def _banded(shares: list[float], lows: tuple[str, ...], most: int) -> dict[str, float]:
    bands = [[place] for place, share in enumerate(shares) if share >= _SELDOM / len(shares)]

    def share_of(band: list[int]) -> float:
        return sum(shares[place] for place in band)

    while len(bands) > most:
        at = min(range(len(bands) - 1), key=lambda at: share_of(bands[at] + bands[at + 1]))
        bands[at : at + 2] = [bands[at] + bands[at + 1]]
    return {_name(lows[band[0]], lows[band[-1]]): share_of(band) for band in bands}


def _name(best: str, worst: str) -> str:
    if worst == "pair":
        return f"{best} or worse"
    if best == worst:
        return f"{best}s"
    return f"{worst} or better" if best == _LOWS[0] else f"{best} to {worst}"
