"""Secrets that both fights plant, to check that the players' view stays the same."""

from gmkit.engine.turns import Tag, without


def with_secret_tags(state, marker):
    """A hidden fighter's tags are secret without being marked so."""
    tags = [Tag(each.id, marker, is_secret=not each.hidden) for each in state.fighters]
    return state.replace(tags=(*state.tags, *tags))


def with_newcomer_in_line(state, *, is_acting):
    """The latest fighter goes first, or else last, when the real move can be played again."""
    id = state.fighters[-1].id
    others = without(state.queue, id)
    queue = (id, *others) if is_acting else (*others, id)
    return state.replace(queue=queue, done=without(state.done, id))
