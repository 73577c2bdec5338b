"""The map that goes with a notice, as its reader sees it."""

import re
from collections.abc import Sequence

from vataga.accounts.language import words
from vataga.render.picture import picture
from vataga.rules.battle.view import BattleView
from vataga.rules.scenes import battle_in
from vataga.tables import pictures
from vataga.tables.denied import NotFound
from vataga.tables.notices.wording import Worded
from vataga.tables.posts import ToldPost
from vataga.tables.visit import Visit


def map_for(worded: Worded) -> bytes | None:
    """A PNG: of the round for its result, and of the battle as it stands for a move or a deadline."""
    notice = worded.notice
    if notice.game is None or worded.topic not in ("result", "move", "deadline"):
        return None
    try:
        visit = Visit(notice.game, notice.person)
        linked = re.match(rf"/games/{notice.game.pk}/(\d+)/", notice.path)
        place = int(linked[1]) if linked else visit.own_table
        if place is None:
            return None
        if (entry := notice.post and notice.post.entry) and not entry.is_undoing:
            frame = visit.rounds.frame(place, entry.battle, entry.round)
            return _drawn(visit, frame.battle, frame.posts)
        battle = battle_in(visit.table(place))
        if battle is None or battle.phase == "over":
            return None
        return _drawn(visit, battle, visit.rounds.posts(place, visit.rounds.battle_name(place), battle.round))
    except NotFound:
        return None


def _drawn(visit: Visit, battle: BattleView, posts: Sequence[ToldPost]) -> bytes | None:
    if not battle.fighters:
        return None
    backdrop = pictures.backdrop_of(visit.game, battle.picture) if battle.picture else None
    return picture(words(), battle, [event for post in posts for event in post.events], backdrop)
