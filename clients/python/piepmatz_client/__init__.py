"""A client for the Piepmatz server. The operations are in `generated.api`, their shapes in `models`."""

from piepmatz_client.client import Client
from piepmatz_client.following import afollow, follow
from piepmatz_client.generated import models
from piepmatz_client.paging import aitems, items
from piepmatz_client.problems import ProblemError, ok
from piepmatz_client.retrying import Retries

__all__ = ["Client", "ProblemError", "Retries", "afollow", "aitems", "follow", "items", "models", "ok"]
