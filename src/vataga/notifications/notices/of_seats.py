"""Notices that a player has left a seat."""

from django.urls import reverse

from vataga.accounts.models import Person, new_code
from vataga.games.loading import LoadedGame
from vataga.games.models import Seat
from vataga.games.seating import SeatedCharacter
from vataga.notifications.notices import of_recruitment as told
from vataga.notifications.notices.sender import notify


def freed(loaded: LoadedGame, seat: Seat, character: str, player: Person, by: Person) -> None:
    """Tell the masters that a player has left a seat, or the player that a master has freed it."""
    game = loaded.game
    if player == by:
        path, facts = reverse("players", args=[game.pk]), {"name": by.name, "character": character}
        notify(
            loaded.permissions.masters,
            told.LEFT_A_SEAT,
            game,
            new_code(),
            path,
            group=seat.party.name,
            **facts,
        )
    else:
        notify([player], told.SEAT_FREED, game, new_code(), reverse("home"), character=character)


def vacated(loaded: LoadedGame, seated: SeatedCharacter, player: Person) -> None:
    """Tell the scene's other players. Opponents are not told whose player it was: he may be hidden."""
    game = loaded.game
    if seated.role.dead or game.is_over or game.parent_id:  # A fight's players are told by its story.
        return
    others = [one.seat for one in loaded.seating.in_scene(seated.scene) if one.seat.player != player]
    own = {seat.player for seat in others if seat.player and seat.party_id == seated.seat.party_id}
    opponents = {seat.player for seat in others if seat.player} - own
    path, occasion = reverse("scene", args=[game.pk, seated.scene]), f"{player.pk} {loaded.now}"
    notify(own, told.PLAYER_GONE, game, new_code(), path, character=seated.role.name)
    notify(opponents, told.OPPONENT_GONE, game, occasion, path)
