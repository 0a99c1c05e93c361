"""How the realms stand, in words."""

from senate.forum.assembly import ForumRulebook
from senate.forum.world import World
from senate.games import rulebook_for
from senate.language import Words


def rulebook_of(world: World) -> ForumRulebook:
    rulebook = rulebook_for(world.game)
    assert isinstance(rulebook, ForumRulebook)
    return rulebook


def ranked(world: World) -> list[str]:
    """The living realms, the largest first."""
    return sorted(world.living, key=lambda state: -len(world.holdings[state]))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def bonus_parts(world: World, state: str, words: Words) -> str:
    income = world.realms[state].income
    return ", ".join(f"{words(f'forum-source-{source}')} {signed(part)}" for source, part in income.items())


def arsenal(world: World, state: str, words: Words) -> str:
    held = world.realms[state].arsenal.items()
    return ", ".join(words(f"forum-weapon-{weapon}") + (f" ×{count}" if count > 1 else "") for weapon, count in held)


def relations(world: World, state: str, words: Words) -> list[str]:
    lord = world.realms[state].lord
    ties = {
        "allies": world.allies(state),
        "enemies": world.enemies(state),
        "lord": [lord] if lord else [],
        "guests": [guest for host, guest in world.passages if host == state],
    }
    return [words(f"forum-{tie}", states=tuple(map(world.name, others))) for tie, others in ties.items() if others]


def figures(world: World, state: str, words: Words) -> list[str]:
    """Cells and bonus, then savings and score where there are any."""
    standing = rulebook_of(world).policies.standing
    return [
        words("forum-cells", count=len(world.holdings[state])),
        words("forum-bonus", bonus=world.realms[state].bonus),
        *([words("forum-saved", points=world.saved(state))] if world.saved(state) else []),
        *([words("forum-score", points=standing(world, state))] if standing else []),
    ]
