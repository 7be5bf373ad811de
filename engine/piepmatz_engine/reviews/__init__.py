"""A finished game as `master` judges it: each seat's chances, what the cards gave, and what decisions cost.

NumPy and numba are loaded only when a review is worked out.
"""

from piepmatz_engine.reviews.results import Chances, JudgedMove, Review, SeatReview, Tried
from piepmatz_engine.reviews.reviewing import review, review_log

__all__ = ["Chances", "JudgedMove", "Review", "SeatReview", "Tried", "review", "review_log"]
