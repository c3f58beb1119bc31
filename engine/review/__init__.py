"""What a player could have done better, and what to do now, from only what that player could see."""

from engine.review.hints import Hint, hint
from engine.review.moments import Moment, review
from engine.review.reasons import Why

__all__ = ["Hint", "Moment", "Why", "hint", "review"]
