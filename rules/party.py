"""The house ruling that both games share."""


def successes_needed(rollers: int) -> int:
    """(H) When everyone rolls, half of them must succeed."""
    return (rollers + 1) // 2


def party_succeeds(successes: int, rollers: int) -> bool:
    return successes >= successes_needed(rollers)
