"""Made-up hands as PokerStars writes them."""

CASH = """\
PokerStars Hand #7001:  Single Draw 2-7 Lowball No Limit ($0.25/$0.50 USD) - 2024/03/01 9:00:00 ET
Table 'Vesta' 7-max Seat #5 is the button
Seat 1: Bo: folds ($10 in chips)
Seat 3: [Cy] (2) ($10 in chips)
Seat 5: Ann ($10 in chips)
Bo: folds: posts small blind $0.25
[Cy] (2): posts big blind $0.50
*** DEALING HANDS ***
Dealt to Ann [Kc 7d 4h 3s 2c]
Ann: raises $0.50 to $1
Bo: folds: folds
[Cy] (2): calls $0.50
[Cy] (2): discards 1 card
Ann: discards 1 card [Kc]
Dealt to Ann [7d 4h 3s 2c] [5s]
[Cy] (2): checks
Ann: checks
*** SHOW DOWN ***
Ann: shows [7d 4h 3s 2c 5s] (Lo: 7,5,4,3,2)
[Cy] (2): mucks hand
Ann collected $2.15 from pot
*** SUMMARY ***
Total pot $2.25 | Rake $0.10
Seat 1: Bo: folds (small blind) folded before the Draw
Seat 3: [Cy] (2) (big blind) mucked [Kd 9c 5d 4d 3d]
Seat 5: Ann (button) showed [7d 4h 3s 2c 5s] and won ($2.15) with Lo: 7,5,4,3,2


"""

TOURNAMENT = """\
PokerStars Hand #7002: Tournament #55, $5+$5+$1 USD 8-Game (Triple Draw 2-7 Lowball Limit) \
- Level II (100/200) - 2024/03/01 9:00:00 ET
Table '55 1' 6-max Seat #4 is the button
Seat 1: Bo (1,500 in chips, $5 bounty) is sitting out
Seat 2: Cy (1,500 in chips, $5 bounty)
Seat 4: Ann (1,500 in chips, $5 bounty)
Seat 6: Di (900 in chips) out of hand (moved from another table into small blind)
Bo: posts the ante 10
Cy: posts the ante 10
Ann: posts the ante 10
Bo: posts small blind 50
Cy: posts big blind 100
*** DEALING HANDS ***
Dealt to Cy [Kc 7d 4h 3s 2c]
Ann: raises 100 to 200
Bo: folds
Cy: calls 100
*** FIRST DRAW ***
Cy has timed out
Cy: folds
Ann collected 480 from pot
Ann: doesn't show hand
*** SUMMARY ***
Total pot 480 | Rake 0


"""

HOLDEM = """\
PokerStars Hand #7003:  8-Game (Hold'em Limit, $1/$2 USD) - 2024/03/01 9:00:00 ET
Table 'Vesta' 6-max Seat #5 is the button


"""

FOLDS_A_SEVEN = """\
PokerStars Hand #7004:  Single Draw 2-7 Lowball No Limit ($0.25/$0.50 USD) - 2024/03/01 9:00:00 ET
Table 'Vesta' 7-max Seat #5 is the button
Seat 3: Cy ($10 in chips)
Seat 5: Ann ($10 in chips)
Ann: posts small blind $0.25
Cy: posts big blind $0.50
*** DEALING HANDS ***
Dealt to Ann [7d 5s 4h 3s 2c]
Ann: raises $0.50 to $1
Cy: raises $2 to $3
Ann: folds
Uncalled bet ($2) returned to Cy
Cy collected $2 from pot
*** SUMMARY ***
Total pot $2 | Rake $0


"""


def sevens_folded(hands):
    """Each has its own number, or it would be skipped as a repeat."""
    return "".join(FOLDS_A_SEVEN.replace("#7004", f"#{8000 + each}") for each in range(hands))


TWO_KNOWN = """\
variant = "N2L1D"
min_bet = 10
antes = [0, 0]
blinds_or_straddles = [5, 10]
starting_stacks = [200, 200]
players = ["Bo", "*Cy*"]
actions = ["d dh p1 KcKdQhJs9c", "d dh p2 7c5d4h3s2c", "p2 cbr 20", "p1 f"]
"""
