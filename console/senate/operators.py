"""The name under which someone writes to the log."""

from senate.kernel.phrases import bad_input

LONGEST_OPERATOR = 200


def operator_name(typed: str) -> str:
    """As it is stored: without the lone surrogates that stand for undecodable bytes."""
    if len(typed) > LONGEST_OPERATOR:
        raise bad_input("operator-too-long", length=len(typed), limit=LONGEST_OPERATOR)
    return typed.encode(errors="replace").decode()
