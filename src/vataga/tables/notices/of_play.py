"""Notices of what is posted: a round's result, a name, a whisper."""

from collections.abc import Sequence
from functools import cache

from django.utils.translation import gettext_lazy as _

from vataga.accounts.models import Person
from vataga.render.prose import quoted, without_quotes
from vataga.rules import game as rules
from vataga.rules.battle import events as battle
from vataga.rules.campaign import events as road
from vataga.rules.duel import events as duel
from vataga.rules.overruling.events import Amended, Rewound
from vataga.rules.step import Event
from vataga.tables import access, formats, threads
from vataga.tables.models import Entry, Post, Prose, Thread
from vataga.tables.notices import naming
from vataga.tables.notices.kinds import Kind
from vataga.tables.notices.sending import notify, notify_of_post
from vataga.tables.position import Position
from vataga.tables.privacy import Confidant

# `who` and `round` are read from the post.
ROUND_PLAYED = Kind("round_played", "result", _("The result of round %(round)s."))
BATTLE_ENDED = Kind("battle_ended", "result", _("The battle is over."))
ORDERS_CLOSED = Kind("orders_closed", "result", _("The turn's orders are closed."))
ROAD_ENDED = Kind("road_ended", "result", _("The group's journey is over."))
RACE_WON = Kind("race_won", "result", _("The race is won by: %(names)s."))
DUEL_RULED = Kind("duel_ruled", "result", _("The arbiter has ruled."))
DUEL_ROUND = Kind("duel_round", "result", _("A round of the duel is over."))
DUEL_ENDED = Kind("duel_ended", "result", _("The duel is over."))
OVERRULED = Kind("overruled", "result", _("The master has changed what happened."))
NAMED = Kind("named", "named", _("%(who)s names you."))
QUOTED = Kind("quoted", "named", _("%(who)s quotes you."))
WHISPERED = Kind("whispered", "named", _("%(who)s whispers to you."))

# A move that does several of these is told of by the first.
_RESULTS: tuple[tuple[Kind, tuple[type[Event], ...]], ...] = (
    (OVERRULED, (Rewound, Amended)),
    (BATTLE_ENDED, (battle.BattleEnded,)),
    (ROAD_ENDED, (road.GoalReached, road.GroupLost)),
    (ORDERS_CLOSED, (road.OrdersClosed,)),
    (DUEL_ENDED, (duel.DuelEnded, duel.MeleeEnded)),
    (DUEL_RULED, (duel.Ruled,)),
)
_MASTER = ("Master", "Мастер")  # As the Quote button signs his narration.


def moved(position: Position, place: int, post: Post, events: Sequence[Event]) -> None:
    """Its author is not told of the result: he has just seen it."""
    entry = post.entry
    assert entry
    if kind := _result(events):
        people = [
            person
            for person in _readers(position, post.thread, entry.author_id)
            if all(own.table == place for own in position.places_of(person))
        ]
        notify_of_post(people, kind, post, str(entry.twin_id or entry.pk))
    _name(position, post)


def game_ended(position: Position) -> None:
    """A race may be settled by a rival's move, which is in no thread of theirs."""
    race = rules.view(position.states, rules.MASTER)
    if race.groups and race.winners:
        game, names = position.game, ", ".join(race.winners)
        players = {seat.player for seat in position.seats if seat.player}
        notify(players, RACE_WON, game, names, f"/games/{game.pk}/", names=names)


def played_for_him(position: Position, entry: Entry) -> None:
    """A move that was kept for later has a result that its author has not seen."""
    assert entry.author
    story = access.story(position, position.viewer(entry.author), entry.table.place)
    for post in entry.posts.filter(thread=story):
        if kind := _result(formats.unpack_events(post.events)):
            notify_of_post([entry.author], kind, post, str(entry.pk))


def said(position: Position, post: Post) -> None:
    assert post.prose
    if post.thread.name.startswith("whisper-"):
        notify_of_post(_readers(position, post.thread, post.prose.author_id), WHISPERED, post, str(post.pk))
    else:
        _name(position, post)


def edited(position: Position, prose: Prose, before: str) -> None:
    standing = prose.posts.filter(entry__undone_by=None).exclude(thread__name__startswith="whisper-")
    for post in standing.select_related("thread"):
        _name(position, post, before)


def _result(events: Sequence[Event]) -> Kind | None:
    for kind, signs in _RESULTS:
        if any(isinstance(event, signs) for event in events):
            return kind
    for event in events:
        match event:
            case battle.PhaseBegan(round, "attackers") if round > 1:
                return ROUND_PLAYED
            case duel.MeleeRoundBegan(number) if number > 1:
                return DUEL_ROUND
    return None


def _name(position: Position, post: Post, before: str = "") -> None:
    prose = post.prose
    if prose is None or not prose.text:
        return
    if readers := _readers(position, post.thread, prose.author_id):
        known = _called(position, readers, before, prose.author_id) if before else {}
        called = _called(position, [one for one in readers if one not in known], prose.text, prose.author_id)
        for kind in (QUOTED, NAMED):
            notify_of_post([one for one in called if called[one] is kind], kind, post, str(prose.pk))


def _called(
    position: Position, readers: list[Person], text: str, author_id: int | None
) -> dict[Person, Kind]:
    """A name inside a quote was somebody else's word, and has been told of already."""

    @cache
    def parted(seen: str) -> tuple[list[str], str]:
        return (quoted(seen), without_quotes(seen)) if "[quote" in seen.lower() else ([], seen)

    called = {}
    for person in readers:
        authors, own = parted(Confidant(person, lambda: position).reads(text, author_id))
        characters = [place.role.name for place in position.places_of(person)]
        names = [person.name, *(way for name in characters for way in naming.ways_to_call(name))]
        if {*names, *(() if characters else _MASTER)} & set(authors):
            called[person] = QUOTED
        elif any(naming.is_named(name, own) for name in names):
            called[person] = NAMED
    return called


def _readers(position: Position, thread: Thread, author_id: int | None) -> list[Person]:
    """The game's own people who read that thread, but for the author."""
    game, place = position.game, threads.place_of(thread.name)
    players = {seat.player: rules.Viewer(party=seat.party.name) for seat in position.seats if seat.player}
    masters = [*([position.master] if game.master_id != author_id else []), *position.co_masters]
    viewers = dict.fromkeys(masters if game.has_master else (), rules.MASTER) | players

    def reads(person: Person) -> bool:
        if place is None:
            return any(room.thread == thread for room in access.rooms(position, person))
        return access.story(position, viewers[person], place) == thread

    return [person for person in viewers if person.pk != author_id and reads(person)]
