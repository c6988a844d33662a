"""A challenge between friends, played by its buttons from the invitation to the result."""

import pytest

from tests.challenge.playing import same_deals  # noqa: F401
from tests.cogs.server import labels, offers, told, words

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("same_deals")]
