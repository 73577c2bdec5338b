"""A roll with its working."""

from vataga.rules.dice import Roll


def against(roll: Roll, passed: bool, working: object) -> str:
    """Such as `47 ≤ 35 − 20 + 50`."""
    return f"{roll.value} {'≤' if passed else '>'} {working}"


def term(value: int) -> str:
    return f"(−{-value})" if value < 0 else str(value)
