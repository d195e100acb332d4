import collections
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quadcade import Rng, RuleError
from quadcade.core.seeds import derive_seed


def test_the_generator_gives_splitmix64s_published_numbers():
    rng = Rng(1234567)
    assert [rng.bits() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_every_number_below_a_bound_is_as_likely():
    rng = Rng(1)
    counts = collections.Counter(rng.below(6) for _ in range(12_000))
    assert sorted(counts) == list(range(6))
    assert all(1850 < count < 2150 for count in counts.values())


@given(st.integers(0, 2**64 - 1), st.integers(1, 2**32 - 1))
def test_copies_and_pickles_have_the_same_future(seed, bound):
    rng = Rng(seed)
    draws = {
        (each.below(bound), each.random())
        for each in (rng.copy(), pickle.loads(pickle.dumps(rng)), rng)
    }
    ((number, fraction),) = draws
    assert 0 <= number < bound
    assert 0 <= fraction < 1


def test_a_shuffle_keeps_the_items():
    items = list(range(20))
    Rng(1).shuffle(items)
    assert items != sorted(items) == list(range(20))


@pytest.mark.parametrize("bound", [0, -1, 2**32, None, 1.5, "3"])
def test_a_bad_bound_is_refused(bound):
    with pytest.raises(RuleError, match="bound"):
        Rng(1).below(bound)


def test_a_derived_seed_depends_on_every_part():
    assert len({derive_seed(1, 23), derive_seed(12, 3), derive_seed(1, "23"), derive_seed(1)}) == 4
