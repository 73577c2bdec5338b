"""Writing and editing words: the prose of a move, and talk. Talk and edits are not moves."""

from django.utils import timezone
from django.utils.translation import gettext as _

from vataga import prepared
from vataga.accounts.models import Person
from vataga.gamefile.fields import Text
from vataga.gamefile.schema import Schema
from vataga.tables import access, pictures, threads
from vataga.tables.denied import Denied, NotFound
from vataga.tables.locking import holding
from vataga.tables.models import Prose, Seat, Thread
from vataga.tables.notices import of_play
from vataga.tables.position import Position
from vataga.tables.receipts import Key


class _Words(Schema):
    text: Text


def checked(text: str) -> str:
    return _Words.read({"text": text}).text


def write(
    position: Position, author: Person | None, text: str, speaker: str | None = None, seat: Seat | None = None
) -> Prose:
    prose = prepared.insert(
        Prose(game=position.game, author=author, speaker=speaker or "", seat=seat, text=text)
    )
    if author:
        pictures.attach(position, author, prose)
    return prose


def talk(game_id: str, person: Person, room: str, text: str, key: str | None = None) -> None:
    text = checked(text)
    with holding(game_id) as game:
        position = Position(game)
        thread = next((r.thread for r in access.rooms(position, person) if r.thread.name == room), None)
        if thread is None:
            raise NotFound
        position.require_open_to(person, moves=False)
        if not text.strip():
            raise Denied("empty", _("Write something first."))
        once = Key(game, person, key, [room, text])
        if not once.used():
            of_play.said(position, threads.append(thread, write(position, person, text)))
            once.use()


def edit(game_id: str, person: Person, thread: str, number: int, text: str) -> None:
    text = checked(text)
    with holding(game_id) as game:
        position = Position(game)
        readable = [one for one in access.readable(position, person) if one.name == thread]
        prose = Prose.objects.filter(posts__thread__in=readable, posts__number=number).first()
        if prose is None:
            raise NotFound
        position.require_open_to(person, moves=False)
        if prose.author_id != person.pk:
            raise Denied("not_yours", _("Only the author may edit a post."))
        if text == prose.text:
            return
        prose.edited_at = timezone.now()
        prose.wordings.create(text=prose.text, replaced_at=prose.edited_at)
        before, prose.text = prose.text, text
        prose.save(update_fields=["text", "edited_at"])
        pictures.attach(position, person, prose)
        threads.stir(Thread.objects.filter(pk__in=list(prose.posts.values_list("thread", flat=True))))
        of_play.edited(position, prose, before)
