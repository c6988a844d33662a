import json
import tomllib
from pathlib import Path
from random import Random

import pytest
import tomli_w
from typer.testing import CliRunner

from bot.cli import app

OUTSIDE = Path(__file__).parents[3] / "shared" / "hands"
needs_outside = pytest.mark.skipif(not OUTSIDE.is_dir(), reason="../shared/hands is absent")

HAND = """# Zoë draws to number one.
variant = "N2L1D"
antes = [0, 0]
blinds_or_straddles = [5, 10]
min_bet = 10
starting_stacks = [100, 100]
actions = [
  "d dh p1 Kc5d4h3s2c", "d dh p2 ??????????", "", "p2 cbr 30 # a raise", "p1 cc",
  "p1 sd Kc", "p2 sd ??", "d dh p1 7c", "d dh p2 ??", "p1 cc", "p2 cc",
  "p2 sm 8d6h4s3c2d", "p1 sm -",
]
players = ["Zoë", "Bob"]
mood = "calm"
finishing_stacks = [130, 70]
"""


@pytest.fixture
def replay(tmp_path):
    def run(data, *options):
        path = tmp_path / "hand.phh"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return CliRunner().invoke(app, ["replay", *options, str(path)])

    return run


def stacks(result):
    return [json.loads(line)["finishing_stacks"] for line in result.stdout.splitlines()]


def test_the_hand_is_told(replay):
    result = replay(HAND)
    assert result.exit_code == 0
    for line in ("Zoë throws Kc and draws 7c", "Bob draws 1", "Zoë wins 60", "Zoë 130; Bob 70"):
        assert line in result.stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_windows_saves_them(replay, encoding):
    assert stacks(replay(HAND.replace("\n", "\r\n").encode(encoding), "--json")) == [[130, 70]]


def test_a_muck_gives_up_the_better_hand(replay):
    mucked = HAND.replace("p1 sm -", "p1 sm").replace("130, 70", "70, 130")
    assert stacks(replay(mucked, "--json")) == [[70, 130]]


def test_a_hand_that_is_never_shown_loses(replay):
    assert stacks(replay(HAND.replace('"p2 sm 8d6h4s3c2d",', ""), "--json")) == [[130, 70]]


def test_the_last_to_muck_has_won_already(replay):
    mucked = HAND.replace("p1 sm -", "p1 sm").replace("sm 8d6h4s3c2d", "sm")
    assert stacks(replay(mucked, "--json")) == [[130, 70]]


def test_an_ante_that_nobody_matches_is_dead(replay):
    uneven = HAND.replace("[0, 0]", "[5, 1]").replace("130, 70", "135, 65")
    assert stacks(replay(uneven, "--json")) == [[135, 65]]


def test_a_hand_that_stops_early_is_legal_but_has_no_stacks(replay):
    result = replay(HAND[: HAND.index('"p1 sd Kc"')] + "]", "--json")
    assert (result.exit_code, stacks(result)) == (0, [None])


def test_one_bad_hand_among_several_is_named(replay):
    result = replay(f"[1]\n{HAND}[2]\n{HAND.replace('cbr 30', 'cbr 15')}[3]\n{HAND}", "--json")
    assert (result.exit_code, stacks(result)) == (1, [[130, 70], None, [130, 70]])
    assert "hand.phh [2]: Action 4, 'p2 cbr 15" in result.stderr
    assert "minimum raise" in result.stderr


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("N2L1D", "NT", "'NT' is another game"),
        ("p2 ??????????", "p2 Kc????????", "Kc is dealt twice"),
        ("p1 7c", "p1 Kc", "Kc is dealt twice"),
        ("8d6h", "7c6h", "7c is dealt twice"),
        ("p1 7c", "p1 7c8c", "p1 is dealt 2, but is due 1"),
        ('"d dh p2 ??",', "", "p2 has not been dealt"),
        ("sd Kc", "sd KcKc", "Kc is named twice"),
        ("sm -", "sm 7c5d4h3s2h", "does not hold 2h"),
        ('"p1 sm -",', '"p1 sm -", "p1 sm"', "Cards speak"),
        ('"p2 cc",', '"p2 sm",', "not time for the showdown"),
        ('"p1 sm -",', '"p1 sm -", "p1 cc"', "The hand is over"),
        ("cbr 30", "cbr 30.555", "whole number"),
        ("p2 cbr", "p3 cbr", "p1 to p2"),
        ("130, 70", "70, 130", "should be [130, 70]"),
        ("[100, 100]", "[100, 100, 100]", "antes has 2 entries for 3 players"),
        ("[100, 100]", "[100, 0.505]", "starting_stacks is wrong"),
        ("min_bet = 10", "", "min_bet is missing"),
        ("min_bet = 10", "min_bet = ", "line 5"),
        ('"calm"', "[" * 5000, "too big or deep"),
        ("calm", "x" * 10_000_000, "limit of 10 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_the_cause(replay, old, new, reason):
    result = replay(HAND.replace(old, new))
    assert result.exit_code == 1
    assert reason in result.stderr


DEEP = "line 13 has a key of over 8 parts"
LONG = "has a key or number of over 100 characters"
MOOD = 'mood = "calm"'
OVERSIZED = {
    "dotted key": (MOOD, "a" + ".a" * 3_000 + "=1", DEEP),
    "spaced key": (MOOD, "a" + " .\ta" * 8 + "=1", DEEP),
    "quoted key": (MOOD, "a" + """."#=\\"".'\\'""" * 4 + "=1", DEEP),
    "table": (MOOD, "[variant" + ".a" * 3_000 + "]", DEEP),
    "array of tables": (MOOD, "[[a" + ".1" * 8 + "]]", DEEP),
    "key in an inline table": (MOOD, 'a = {b = """x"""", c' + ".c" * 8 + "=1}", DEEP),
    "deep variant": ('"N2L1D"', "{a.a.a.a.a.a.a.a=" * 200 + "1" + "}" * 200, "must be text"),
    "deep betting": (MOOD, "_betting=" + "{a.a.a.a.a.a.a.a=" * 200 + "1" + "}" * 200, "_betting"),
    "hexadecimal variant": ('"N2L1D"', "0x" + "f" * 30_000, f"line 2 {LONG}"),
    "binary name": ('"Bob"', "0b" + "1_" * 30_000 + "1", LONG),
    "decimal stack": ("[100,", "[" + "9" * 30_000 + ",", LONG),
    "fraction": ("[100,", "[1." + "0" * 30_000 + ",", LONG),
    "name": ("Bob", "B" * 500_000, "players has a name of over 100 characters"),
    "hand's name": (HAND, f'["{"x" * 500_000}"]\n{HAND}', "name of over 100 characters"),
    "key given twice": (HAND, f'["{"x" * 500_000}"]\n' * 2, "twice (at line 2"),
    "bet": ("cbr 30", "cbr " + "9" * 30_000, "up to 100 characters"),
    "words": ("sd Kc", "sd" + " Kc" * 30_000, "up to 100 characters"),
    "actions": ('"", ', '"", ' * 2_000, "actions is over the limit of 2,000 entries"),
    "entries": ("[0, 0]", "[" + "-1," * 3_000 + "]", "antes is over the limit of 100 entries"),
    "ignored list": ('"calm"', "[" + "1," * 10_001 + "]", "line 13 has a list of over 10,000"),
    "lists": ('"calm"', "[" + "[]," * 200_000 + "]", "200,000 tables and lists"),
    "keys": (MOOD, "".join(f"{n}.1.1.1.1=1\n" for n in range(50_000)), "200,000 tables"),
    "unknown stack": ("[100,", "[inf,", "such as inf"),
    "another format": (HAND, "PokerStars Hand #1: Triple Draw", "another game"),
}


@pytest.mark.parametrize("case", OVERSIZED)
def test_what_is_past_a_limit_gets_one_short_sentence(replay, case):
    old, new, reason = OVERSIZED[case]
    result = replay(HAND.replace(old, new))
    assert (result.exit_code, result.stdout) == (1, "")
    [said] = result.stderr.splitlines()
    assert reason in said
    assert len(said.partition("hand.phh")[2]) < 250


def test_what_is_at_a_limit_replays(replay):
    full = HAND.replace("Bob", "B" * 100).replace("a raise", "so.on." * 500)
    full = full.replace(MOOD, f"{'k' * 100}{'.a' * 7} = [{'0.5, ' * 20}]")
    assert stacks(replay(full, "--json")) == [[130, 70]]


@pytest.mark.slow
def test_text_is_never_taken_for_a_key_and_never_hides_one(replay, repeats):
    rng = Random(27)
    pieces = ['"', '"""', "'", "'''", "\\", "#", "\n", " ", ".a" * 9, "9" * 101]
    for _ in range(repeats(40, long=150)):
        text = "".join(rng.choices(pieces, k=rng.randrange(8)))
        written = [tomli_w.dumps({"note": text}, multiline_strings=m) for m in (False, True)]
        written += [f"note = '''{text}'''\n"] * ("'''" not in text)
        written += [f"note = '{text}'\n", f"# {text}\n"] * ("'" not in text and "\n" not in text)
        note = rng.choice(written)
        assert stacks(replay(note + HAND, "--json")) == [[130, 70]], note
        assert "over 8 parts" in replay(f"{note}b{'.b' * 8} = 1\n{HAND}").stderr, note


def test_a_name_cannot_drive_the_terminal(replay):
    assert "\x1b" not in replay(HAND.replace('"Bob"', r'"\u001b[2JBob"')).stdout


@needs_outside
def test_recorded_hands_replay():
    files = sorted([*OUTSIDE.glob("wsop/*.phh"), *OUTSIDE.glob("legal/*.phh")])
    result = CliRunner().invoke(app, ["replay", "--json", *map(str, files)])
    assert result.exit_code == 0
    for path, paid in zip(files, stacks(result), strict=True):
        assert paid is not None
        assert paid == tomllib.loads(path.read_text("utf-8")).get("finishing_stacks", paid)


@needs_outside
def test_illegal_hands_are_refused_at_their_last_action():
    files = sorted(OUTSIDE.glob("illegal/*.phh"))
    result = CliRunner().invoke(app, ["replay", *map(str, files)])
    assert result.exit_code == 1
    for path, line in zip(files, result.stderr.splitlines(), strict=True):
        actions = tomllib.loads(path.read_text("utf-8"))["actions"]
        assert line.startswith(f"{path}: Action {len(actions)}, {actions[-1]!r}")
