"""Running out of chips, topping up, and short breaks."""

import pytest

from bot.errors import Refusal
from bot.tables import seat_changes, sitting_out
from bot.tables.options import table_options
from tests.tables.harness import GUILD


async def all_in(harness, stack="1000", **options):
    """Ann is all in with the worse hand, and Bob is to call."""
    await harness.open(game="single-draw", **options)
    for name in "AB":
        await harness.join(name, stack)
    harness.deck.stack("7c 5d 4h 3s 2c", "Kc Kd Qh Js 9c")
    await harness.wait()
    await harness.play(f"A raise {stack}")


async def lose(harness):
    await harness.play("B call, B draw 0, A draw 0")
    await harness.clock.settle()


@pytest.mark.parametrize(("wallet", "chips"), [(9000, 1000), (548, 548), (200, 200), (199, 0)])
def test_a_rebuy_is_the_usual_stack_or_what_the_wallet_holds(wallet, chips):
    assert seat_changes.rebuy_amount(table_options("triple-draw"), wallet) == chips


async def test_the_panel_of_a_player_without_chips_knows_their_wallet(harness):
    await all_in(harness, "7000", big_blind="70")
    assert harness.panel("A").wallet is None
    await lose(harness)
    assert (harness.panel("A").wallet, harness.panel("B").wallet) == (3000, None)
    await harness.restart()
    await harness.clock.settle()
    assert harness.panel("A").wallet == 3000
    await harness.wallets.claim_daily(GUILD, ord("A"), 0)
    await harness.lobby.cashier.wallet_changed(GUILD, ord("A"))
    assert harness.panel("A").wallet == 4000
    assert await harness.join("A") == 4000
    assert harness.panel("A").wallet is None


async def test_a_practice_table_reads_no_wallet(harness):
    await all_in(harness, practice=True)
    await lose(harness)
    assert harness.panel("A").wallet is None


@pytest.mark.parametrize(("when", "stack"), [("next-hand", 0), ("", 1000)])
async def test_an_automatic_top_up_does_not_undo_sitting_out(harness, when, stack):
    await harness.lobby.choose_preferences(ord("A"), {"auto_top_up": True})
    await all_in(harness)
    await harness.table.apply(sitting_out.plan_exit, ord("A"), when)
    await lose(harness)
    assert (harness.player("A").stack, harness.player("A").away) == (stack, not stack)


async def test_a_rebuy_by_hand_ends_sitting_out(harness):
    await all_in(harness)
    await harness.table.apply(sitting_out.plan_exit, ord("A"), "next-hand")
    await lose(harness)
    await harness.join("A")
    await harness.wait()
    assert harness.view.actor
    assert not harness.player("A").away


@pytest.mark.parametrize("stack", [1000, 2000])
async def test_a_top_up_while_all_in_says_that_the_pot_counts(harness, stack):
    await all_in(harness, str(stack))
    with pytest.raises(Refusal, match=f"Your {stack:,} in the pot still count"):
        await harness.top_up("A")


async def test_a_break_between_two_hands_does_not_skip_the_small_blind(harness):
    await harness.open("ABCD")
    await harness.wait()
    assert harness.view.at(harness.view.hand.lineup.big_blind).name == "C"
    await harness.table.apply(sitting_out.plan_exit, ord("C"), "next-hand")
    await harness.finish()
    await harness.join("C")
    await harness.wait()
    assert (harness.view.at(0).name, harness.view.hand.lineup.blinds) == ("C", (5, 10, 0, 0))
