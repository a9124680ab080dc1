"""Which capability a clause means, and how sure that is."""

from router.intent.scoring.encoder import Encoder, load_encoder
from router.intent.scoring.hub import Progress
from router.intent.scoring.phrases import token_for, value_token
from router.intent.scoring.scorer import FLOOR, Match, Scorer

__all__ = ["FLOOR", "Encoder", "Match", "Progress", "Scorer", "load_encoder", "token_for", "value_token"]
