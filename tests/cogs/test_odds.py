from tests.cogs.club import told


async def test_odds_are_private_and_name_each_low(club):
    answer = told(await club.slash(club.ann, "odds", hand="7-4-3-2-K", draws=3))
    assert "seven\u00a0**43.6%**" in answer
    assert "Not exact" in answer


async def test_one_hand_against_another(club):
    answer = told(await club.slash(club.ann, "odds", hand="75432", versus="86432"))
    assert "wins **100.0%**" in answer


async def test_a_typing_slip_is_explained(club):
    assert "“x” is not a rank" in told(await club.slash(club.ann, "odds", hand="7432X"))
