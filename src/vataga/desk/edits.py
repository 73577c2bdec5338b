"""A post that has changed since it was pasted. Its first roll stands, unless the master chooses otherwise."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from vataga.desk.renames import renamed
from vataga.engine.refusals import Refusal
from vataga.gamefile import worded
from vataga.games import formats
from vataga.games.loading import LoadedGame
from vataga.games.models import Clipping, Entry, Prose
from vataga.readers.orders.reader import Keys, Reading
from vataga.readers.orders.rolls import roll_slots
from vataga.scenes import undo
from vataga.scenes.amendment import words_of


@dataclass
class Played:
    """The move that an earlier form of the post made, and what the edit means for it."""

    clipping: Clipping
    entry: Entry
    move: Keys
    number: int  # Of its post in the master's thread.
    reading: Reading = field(default_factory=Reading)  # Of the edited post, as the game stood then.
    is_same_order: bool = False  # Only the story has changed.
    amended: Keys | None = None  # What it orders now, if that can take the move's place.


@dataclass
class Edit:
    before: Clipping  # The form that is in the game, or else the first.
    first_rolls: list[int]
    new_rolls: list[int]
    kept_rolls: list[int]  # Empty if the new ones count.
    is_doubtful: bool  # The rolls have changed, and it is not sure what the first ones were.
    has_other_dice: bool = False  # It needs other dice now, so the first rolls cannot stand.
    played: Played | None = None


def forms_of(clipping: Clipping) -> QuerySet[Clipping]:
    """Return all the forms in which a post was pasted, the first one first."""
    first = clipping.first_id or clipping.pk
    return Clipping.objects.filter(Q(pk=first) | Q(first=first)).order_by("pk")


def standing_entry(clipping: Clipping) -> Entry | None:
    """Return the move that a post made, if it stands. An amendment plays it again with the same prose."""
    entry = clipping.entry
    if entry is None or entry.undone_by_id is None:
        return entry
    prose = words_of(entry)
    return undo.standing(entry.scene).filter(posts__prose=prose).first() if prose else None


def is_removed(clipping: Clipping) -> bool:
    """Return True if a post was entered, in any of its forms, and its words are now hidden or deleted."""
    return bool(removed_among([clipping]))


def removed_among(clippings: list[Clipping]) -> set[int]:
    """Return the ids of those for which `is_removed` holds, in one query."""
    firsts = [one.first_id or one.pk for one in clippings]
    forms = Clipping.objects.filter(Q(pk__in=firsts) | Q(first__in=firsts))
    found = forms.filter(entry__posts__prose__removal__in=Prose.Removal.values).values_list("first", "pk")
    removed = {first or pk for first, pk in found}
    return {one.pk for one in clippings if (one.first_id or one.pk) in removed}


def edit_of(
    loaded: LoadedGame,
    clipping: Clipping,
    who: str | None,
    read: Callable[[str], Reading],
    takes_new_roll: bool,
) -> Edit | None:
    """Return how a post has changed, or None if it has not."""
    if (first := clipping.first) is None:
        return None
    earlier = list(forms_of(clipping).exclude(pk=clipping.pk))
    were, reading = (read(one.text) for one in earlier), read(clipping.text)
    thrown = next((one for one in were if one.rolls or one.has_doubtful_rolls), Reading())
    was, now, has_other_dice = thrown.rolls, reading.rolls, _differ_in_dice(thrown, reading)
    kept = [] if takes_new_roll or has_other_dice else was
    edit = Edit(first, was, now, kept, thrown.has_doubtful_rolls and now != was, has_other_dice)
    for form in reversed(earlier):
        if (entry := standing_entry(form)) and entry.move:
            post = entry.posts.get(thread=loaded.story(entry.scene.index, "master"))
            edit.before = form
            edit.played = Played(form, entry, formats.unpack("move", entry.move), post.number)
            _read_again(loaded, edit.played, who, clipping, None if takes_new_roll else kept)
            break
    return edit


def _differ_in_dice(old: Reading, new: Reading) -> bool:
    return bool(old.die and new.die and old.die != new.die)


def _read_again(
    loaded: LoadedGame, played: Played, who: str | None, clipping: Clipping, first_rolls: list[int] | None
) -> None:
    """Read an edited post as the game stood when it was played. With no `first_rolls` its new ones count."""
    kind, entry = loaded.game.kind, played.entry
    then = loaded.playable_state(undo.standing(entry.scene).filter(pk__lt=entry.pk).latest("pk"))
    since = renamed(loaded, then, loaded.states[entry.scene.index])
    who = next((was for was, now in since if now == who), who)
    read = partial(worded.reading, then, who, is_post=True)
    try:
        old, new = read(played.clipping.text), read(clipping.text, aliases=since)
    except Refusal:
        return
    played.reading = new
    is_same = (old.moves, old.rolls, old.faults) == (new.moves, new.rolls, new.faults)
    # «UPD: отмена» under an order leaves its words as they were.
    played.is_same_order = is_same and (all(one in old.doubts for one in new.doubts) or not new.moves)
    if is_same or len(new.moves) != 1 or old.moves[1:]:
        return
    was = deepcopy({key: value for key, value in played.move.items() if key != "group"})
    now = deepcopy({"who": who, **new.moves[0]})
    # With none typed in, the roll that Vataga threw stands.
    if first_rolls is not None and not _differ_in_dice(old, new):
        kept = [holder[key] for holder, key in roll_slots(kind, was) if key in holder]
        replace_rolls(roll_slots(kind, now), kept or first_rolls)
    played.amended = now if now != was else None


def text_to_enter(kind: str, clipping: Clipping, edit: Edit | None, moves: list[Keys]) -> str:
    """Return a post's text, with a note if it shows a roll that was changed and does not count."""
    slots = [slot for move in moves for slot in roll_slots(kind, move)]
    used = sorted(holder[key] for holder, key in slots if key in holder)
    if not (edit and slots) or sorted(edit.new_rolls) in ([], used, sorted(edit.first_rolls)):
        return clipping.text
    note = _("The roll in this post was changed later, and does not count.")
    return f"{clipping.text}\n\n[i]({note})[/i]"


def replace_rolls(slots: list[tuple[Keys, str]], rolls: list[int]) -> None:
    """Put these rolls into a move's places for them, and leave any further places empty."""
    for holder, key in slots:
        holder.pop(key, None)
    for (holder, key), roll in zip(slots, rolls, strict=False):
        holder[key] = roll
