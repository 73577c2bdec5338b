"""The threads of a game: their names, and adding to them."""

from collections.abc import Iterable, Mapping, Sequence

from django.db.models import F, QuerySet

from vataga import prepared
from vataga.accounts.models import new_code
from vataga.rules.battle.events import BattleBegan, BattleEnded
from vataga.rules.campaign import events as road
from vataga.rules.step import Audience, Event
from vataga.rules.table import Table, audiences_of
from vataga.tables import formats
from vataga.tables.models import Entry, Party, Post, Prose, Thread

MILESTONES = (
    road.OrdersClosed,
    road.EncounterRolled,
    road.LegBegan,
    road.WayChosen,
    road.RivalsMet,
    road.Died,
    road.Joined,
    road.GoalReached,
    road.GroupLost,
    BattleBegan,
    BattleEnded,
)
GAME_TALK = "talk"
_BY_PULSES = prepared.Select(lambda *pulses: Thread.objects.filter(pulse__in=pulses))


def story(place: int, audience: Audience) -> str:
    return f"story-{place}-{audience}"


def place_of(name: str) -> int | None:
    """The table whose story a thread is. None for talk."""
    return int(name.split("-")[1]) if name.startswith("story-") else None


def party_talk(party: Party) -> str:
    return f"talk-{party.pk}"


def whisper(player_id: int) -> str:
    return f"whisper-{player_id}"


def renamed(name: str, parties: Mapping[int, int], people: Mapping[int, int]) -> str:
    """On a site where they have other ids. A whisper with one who has left no other trace is nobody's."""
    kind, _, pk = name.partition("-")
    if kind == "whisper":
        return whisper(people[int(pk)]) if int(pk) in people else f"gone-{pk}-{new_code()}"
    return f"talk-{parties[int(pk)]}" if kind == "talk" and pk else name


def first_names(tables: Sequence[Table], parties: Sequence[Party]) -> list[str]:
    stories = [
        story(place, audience) for place, table in enumerate(tables) for audience in audiences_of(table)
    ]
    return [*stories, GAME_TALK, *(party_talk(party) for party in parties if len(parties) > 1)]


def append(
    thread: Thread, prose: Prose | None, entry: Entry | None = None, events: Iterable[Event] = ()
) -> Post:
    """Only while the game is held."""
    events = list(events)
    thread.length += 1
    thread.version += 1
    prepared.update(thread, "length", "version")
    post = Post(
        thread=thread,
        number=thread.length,
        entry=entry,
        prose=prose,
        events=formats.pack_events(events),
        is_milestone=any(isinstance(event, MILESTONES) for event in events),
    )
    return prepared.insert(post)


def stir(threads: QuerySet[Thread]) -> None:
    """Tells open pages that something other than a new post has changed."""
    threads.update(version=F("version") + 1)


def renew_pulses(threads: Iterable[Thread]) -> None:
    """When someone loses sight of a game, his open page must not go on learning when the others post."""
    for thread in threads:
        thread.pulse = new_code()
        thread.save(update_fields=["pulse"])


def have_changed(versions: dict[str, str]) -> bool:
    """For polling: one query, and no session. A pulse gives away nothing but that its thread has changed."""
    now = _BY_PULSES(*versions) if versions else []
    return {thread.pulse: str(thread.version) for thread in now} != versions
