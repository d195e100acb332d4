from tests.review.games import quick_judge  # noqa: F401
