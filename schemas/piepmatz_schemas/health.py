"""The answer of the health checks."""

from piepmatz_schemas import answer_fields as f
from piepmatz_schemas.base import Answer


class HealthSchema(Answer):
    status = f.text("`ok`. Anything else is a problem document.")
