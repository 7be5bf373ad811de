class OperatorError(Exception):
    """Something that only the operator can put right. The message is one line that says what to do."""


def one_line(text: object) -> str:
    """Another program's complaint, fit to be quoted inside a sentence."""
    return " ".join(str(text).split()).rstrip(".")
