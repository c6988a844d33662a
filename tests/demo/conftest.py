from functools import partial

import pytest

from tests.demo import browser


@pytest.fixture(scope="module")
def demo():
    """`browser.demo`, in one Chromium for the whole file.

    It can't last longer, since no async test can run while Playwright's own loop does.
    """
    with browser.chromium() as launched:
        yield partial(browser.demo, browser=launched)


@pytest.fixture(scope="module")
def shared_page(demo):
    """One demo on a phone, for those tests of a file that can follow each other in any order.

    Starting a demo and opening its page costs more than most tests do.
    """
    with demo(seed=1, width=390, height=720) as page:
        yield page
