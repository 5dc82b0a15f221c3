"""The house ruling that both games share."""


def party_succeeds(successes: int, rollers: int) -> bool:
    """(H) When everyone rolls, half of them must succeed."""
    return 2 * successes >= rollers
