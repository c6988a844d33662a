"""Marks the slow tests, so that `make test ARGS="-m 'not slow'"` takes about a minute."""

import pytest

# Beginnings of test ids: a folder, a file, or a test in one.
SLOW = (
    "tests/cogs/",
    "tests/demo/",
    "tests/cli/test_doctor.py",
    "tests/cli/test_health.py",
    "tests/cli/test_run.py",
    "tests/dealer/test_differential.py",
    "tests/dealer/test_state_machine.py",
    "tests/evenings/test_evenings.py",
    "tests/evenings/test_year.py",
    "tests/opponents/test_heads_up.py::test_it_knows_its_own_lines",
    "tests/opponents/test_heads_up.py::test_training",
    "tests/released/test_components.py::test_every_released_id",
    "tests/store/test_forgetting.py",
    "tests/trainer/",
)
# A sample of those that stays in the quick set.
QUICK = (
    "tests/cogs/test_admin.py",
    "tests/cogs/test_by_dm.py",
    "tests/cogs/test_history.py",
    "tests/cogs/test_learning.py",
    "tests/cogs/test_seats.py",
    "tests/cogs/test_table.py",
    "tests/cogs/test_tournament.py::test_status_pause_and_cancel",
)


def pytest_itemcollected(item):
    if item.nodeid.startswith(SLOW) and not item.nodeid.startswith(QUICK):
        item.add_marker(pytest.mark.slow)
