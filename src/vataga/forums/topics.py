"""A topic's posts by its address: through mybb.ru's API, or else from its public pages."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import tzinfo

from vataga.forums import addresses
from vataga.forums.addresses import Address
from vataga.forums.errors import NoPosts, NotPublic, NotTheApi, Refused
from vataga.forums.mybb import MOST_SKIP, Forum
from vataga.forums.paging import Pager
from vataga.forums.records import GUEST, Post
from vataga.outbound.errors import FetchError
from vataga.readers.errors import ParseError, brief
from vataga.readers.files import decode
from vataga.readers.thread import LONGEST, ForumPost, html_tree, read_message, read_page
from vataga.words.language import Phrase

RECENT = 50  # Posts that are read each time through the API, so that their edits are seen.
MOST_REREAD = 400  # How far back the API is read for the edits of watched posts: eight requests.
MOST_PAGES, MOST_NEW_PAGES, _MOST_JUMPS = 50, 8, 3


@dataclass(frozen=True)
class Bookmark:
    """Where a topic is, and how far it has been read. With only an address, it is yet to be found."""

    address: str
    title: str = ""
    topic_id: int | None = None  # On a mybb.ru forum,
    last_post_id: int = 0  # with the newest post that has been read.
    page: str = ""  # On any other, the page to read on from.

    @property
    def is_found(self) -> bool:
        return bool(self.topic_id or self.page)


@dataclass(frozen=True)
class Fetched:
    post: ForumPost
    notes: list[Phrase] = field(default_factory=list)


@dataclass(frozen=True)
class Reading:
    bookmark: Bookmark
    posts: list[Fetched]  # Oldest first.
    notes: list[Phrase] = field(default_factory=list)  # On what could not be reached.


@dataclass(frozen=True)
class _Page:
    url: str
    title: str
    posts: list[Fetched]
    pager: Pager


class TopicReader:
    """Reads one topic. The API gives exact times, and `zone` is the one to write them in.

    `told_time` words a post's time for a note.
    """

    def __init__(
        self,
        forum: Forum,
        zone: tzinfo | None,
        told_time: Callable[[ForumPost], str] = lambda post: post.posted,
    ) -> None:
        self._forum, self._zone, self._told_time = forum, zone, told_time

    def whole(self, address: Address) -> Reading:
        """Return all of a mybb.ru topic that can be reached, or another's pages from the given one on."""
        found = self._find(address)
        if isinstance(found, _Page):
            pages = list(self._onward(found, MOST_PAGES))
            rest = pages[-1].pager.next if len(pages) == MOST_PAGES else ""
            note = Phrase(
                "Only {count} pages are read. The next is {address}", count=MOST_PAGES, address=rest
            )
            return Reading(
                Bookmark(found.url, found.title, page=found.url), _posts_of(pages), [note] * bool(rest)
            )
        topic = self._forum.topic(found.topic_id or 0)
        listing = self._forum.posts(topic)
        gap, posts = listing.gap, self._read(listing.items)
        for at, (one, post) in enumerate(zip(posts, listing.items, strict=True)):
            skipped = gap.count if gap and post.id >= gap.before.id else 0
            if skipped is not None:
                posts[at] = replace(one, post=replace(one.post, number=str(at + skipped + 1)))
        return Reading(found, posts, [_out_of_reach(gap.after.id, gap.before.id)] if gap else [])

    def latest(self, bookmark: Bookmark, watched: Collection[int] = ()) -> Reading:
        """Return the posts since a bookmark, and some before it. The first time, only the recent ones.

        Earlier posts with the ids `watched` come too, as far back as a few requests reach.
        """
        if bookmark.page:
            pages = list(self._onward(self._page(bookmark.page), MOST_NEW_PAGES))
            posts = [*self._on_earlier_pages(pages, watched), *_posts_of(pages)]
            return Reading(replace(bookmark, page=pages[-2:][0].url), posts)
        found = bookmark if bookmark.topic_id else self._find(addresses.parse(bookmark.address))
        return self._last_pages(found) if isinstance(found, _Page) else self._newest(found, watched)

    def _find(self, address: Address) -> Bookmark | _Page:
        """Return a mybb.ru topic's bookmark, or else the page at the address."""
        if not (address.topic_id or address.post_id):
            return self._given_page(address)
        try:
            topic = self._forum.topic(address.topic_id or self._forum.post(address.post_id or 0).topic_id)
        except (NotTheApi, Refused):  # PunBB and FluxBB have the same addresses, and no API.
            with suppress(FetchError):
                return self._given_page(address)
            raise
        return Bookmark(f"{self._forum.origin}/viewtopic.php?id={topic.id}", topic.subject, topic.id)

    def _newest(self, bookmark: Bookmark, watched: Collection[int]) -> Reading:
        found: dict[int, Fetched] = {}
        pages = self._forum.pages_of_posts(bookmark.topic_id or 0, newest_first=True, size=RECENT)
        for page in pages:
            found |= zip((one.id for one in page), self._read(page), strict=True)
            if not bookmark.last_post_id or min(found) <= bookmark.last_post_id:
                break
        if not found:
            raise self._forum.closed()
        has_gap = len(found) > MOST_SKIP and min(found) > bookmark.last_post_id
        notes = [_out_of_reach(bookmark.last_post_id, min(found))] if has_gap else []
        reached, count = min(found), len(found)
        while count < MOST_REREAD and any(one < reached for one in watched) and (page := next(pages, [])):
            reached, count = min(one.id for one in page), count + len(page)
            found |= {at: one for one in self._read(page) if (at := _id_of(one)) in watched}
        return Reading(replace(bookmark, last_post_id=max(found)), [found[at] for at in sorted(found)], notes)

    def _on_earlier_pages(self, read: list[_Page], watched: Collection[int]) -> list[Fetched]:
        """Return the watched posts that stand before these pages."""
        missing, page = set(watched) - set(map(_id_of, _posts_of(read))), read[0]
        found: list[Fetched] = []
        for _ in range(MOST_NEW_PAGES - len(read)):
            # By a page's last post, since its first may be the topic's, which some forums repeat.
            if not (page.pager.previous and any(one < _id_of(page.posts[-1]) for one in missing)):
                break
            page = self._page(page.pager.previous)
            found[:0] = [one for one in page.posts if _id_of(one) in missing]
            missing -= set(map(_id_of, page.posts))
        return found

    def _read(self, posts: list[Post]) -> list[Fetched]:
        accounts = {one.username.casefold() for one in posts if one.user_id > GUEST}
        return [self._read_one(one, one.username.casefold() in accounts) for one in posts]

    def _read_one(self, post: Post, is_name_taken: bool) -> Fetched:
        is_guest = post.user_id <= GUEST
        head = ForumPost(
            (post.username or f"id {post.user_id}") + " (?)" * (is_guest and is_name_taken),
            edited=post.edited is not None,
            text="",
            posted=f"{post.posted.astimezone(self._zone):%Y-%m-%d %H:%M:%S}",
            post_id=str(post.id),
            author_id="" if is_guest else str(post.user_id),
            posted_at=post.posted.isoformat(),
        )
        try:
            read = read_message(head, post.message)
        except ParseError as error:  # One such post must not stop the topic for good.
            return Fetched(head, [left_on_the_forum(head, self._told_time(head), error.cause)])
        return Fetched(read.posts[0], read.notes)

    def _last_pages(self, given: _Page) -> Reading:
        last = given
        for _ in range(_MOST_JUMPS):
            if last.pager.last:
                last = self._page(last.pager.last)
        before = last.pager.previous
        pages = [*([self._page(before)] if before else []), last]
        return Reading(Bookmark(given.url, given.title, page=pages[0].url), _posts_of(pages))

    def _onward(self, page: _Page, most: int) -> Iterator[_Page]:
        yield page
        visited = {page.url}
        while len(visited) < most and page.pager.next and page.pager.next not in visited:
            visited.add(page.pager.next)
            yield (page := self._page(page.pager.next))

    def _given_page(self, address: Address) -> _Page:
        now = self._forum.visit.address  # A call to the API may have found that it has no https.
        origin = now.origin if now.host == address.host else address.origin
        return self._page(origin + address.url.removeprefix(address.origin))

    def _page(self, url: str) -> _Page:
        reply, host = self._forum.visit.get(url, LONGEST), self._forum.visit.address.host
        if reply.status != 200:
            raise NotPublic(host, status=reply.status)
        try:
            html = decode(reply.body, LONGEST)
            read, root = read_page(html), html_tree.parse(html)
        except ParseError:
            raise NoPosts(host) from None
        if not any(post.author for post in read.posts):
            raise NoPosts(host)
        posts = [Fetched(post) for post in read.posts]
        posts[-1] = replace(posts[-1], notes=read.notes)
        title = "".join(node.text() for node in root.css("title")[:1])
        url = addresses.parse(reply.url).url
        return _Page(url, " ".join(title[:250].split()), posts, Pager(url, root))


def left_on_the_forum(post: ForumPost, time: str, cause: Phrase) -> Phrase:
    return Phrase(
        "The post by {name} of {time} is not taken: {cause}",
        name=brief(post.author),
        time=time,
        cause=cause,
    )


def _out_of_reach(after: int, before: int) -> Phrase:
    return Phrase(
        "The forum's API cannot reach the posts between those with the ids {after} and {before}. "
        "Copy them from its pages.",
        after=after,
        before=before,
    )


def number_of(post_id: str) -> int:
    """Return a post's id as a number, which grows with time, or 0 if it is none."""
    return int(post_id) if post_id.isdecimal() and len(post_id) < 20 else 0


def _id_of(one: Fetched) -> int:
    return number_of(one.post.post_id)


def _posts_of(pages: list[_Page]) -> list[Fetched]:
    """Return the pages' posts once each: some forums repeat the first post on every page."""
    found: dict[object, Fetched] = {}
    for page in pages:
        for one in page.posts:
            found.setdefault(one.post.post_id or one.post, one)
    return list(found.values())
