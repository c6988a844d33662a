from tests.ui.declared import BUTTONS


async def test_every_declared_button_has_a_handler(server):
    declared = {each.verb for each in BUTTONS}
    assert declared == set(server.bot.routes)
