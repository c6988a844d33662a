"""The code that one friend gives another, and the limit on guessing one."""

from random import Random

from bot.errors import Refusal

LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # None that is easily read as another.
LENGTH = 10  # 49 bits.
TRIES, TRIES_LAST = 5, 3600  # Seconds.


def new_code(rng: Random) -> str:
    return "".join(rng.choice(LETTERS) for _ in range(LENGTH))


def written(code: str) -> str:
    return f"{code[: LENGTH // 2]}-{code[LENGTH // 2 :]}"


def read_code(typed: str) -> str:
    """In any case and spacing. People also paste the whole command into its own option."""
    code = "".join(filter(str.isalnum, typed.upper())).removeprefix("CHALLENGECODE")
    if len(code) != LENGTH:
        raise Refusal(f"A code has {LENGTH} letters and digits, and that has {len(code)}.")
    if strange := next((letter for letter in code if letter not in LETTERS), None):
        raise Refusal(f"No code has **{strange}** in it. Check it with your friend.")
    return code


class Tries:
    """Each person's recent tries. A restart forgets them, which gains a guesser next to nothing."""

    def __init__(self) -> None:
        self._times: dict[int, list[float]] = {}

    def take(self, user: int, now: float) -> None:
        """Before the code is looked up, so that many sent at once all count."""
        self._times = {
            person: recent
            for person, times in self._times.items()
            if (recent := [each for each in times if each > now - TRIES_LAST])
        }
        times = self._times.setdefault(user, [])
        if len(times) >= TRIES:
            again = round(times[0] + TRIES_LAST)
            raise Refusal(f"That's {TRIES} codes that didn't work. Try again <t:{again}:R>.")
        times.append(now)

    def give_back(self, user: int) -> None:
        """The code was right."""
        del self._times.get(user, [])[-1:]
