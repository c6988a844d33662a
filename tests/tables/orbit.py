"""Hands played only to see where the blinds fall."""


async def hand(harness):
    """Play one hand. Gives its players from the button's left, each with any blind."""
    await harness.wait()
    blinds = {e.player: e.amount for e in harness.view.hand.log if e.kind == "blind"}
    count = len(harness.view.hand.stacks)
    players = " ".join(f"{harness.view.at(p).name}{blinds.get(p, '')}" for p in range(count))
    await harness.finish()
    return players


async def hands(harness, count):
    return [await hand(harness) for _ in range(count)]
