"""Hands played only to see where the blinds fall."""


async def hand(room):
    """Play one hand. Gives its players from the button's left, each with any blind."""
    await room.wait()
    blinds = {e.player: e.amount for e in room.view.hand.log if e.kind == "blind"}
    count = len(room.view.hand.stacks)
    players = " ".join(f"{room.view.at(p).name}{blinds.get(p, '')}" for p in range(count))
    await room.finish()
    return players


async def hands(room, count):
    return [await hand(room) for _ in range(count)]
