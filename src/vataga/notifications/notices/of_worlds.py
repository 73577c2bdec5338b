"""Notices of a world's masters and games."""

from django.utils.translation import gettext_lazy as _

from vataga.notifications.notices.kinds import Kind

MASTER_JOINED = Kind("world_master_joined", "game", _("The world “%(title)s” has a new master: %(name)s."))
MASTER_LEFT = Kind("world_master_left", "game", _("%(name)s is no longer a master of the world “%(title)s”."))
WORLD_OFFERED = Kind(
    "world_offered", "game", _("%(name)s asks you to become the owner of the world “%(title)s”.")
)
WORLD_DECLINED = Kind(
    "world_offer_declined", "game", _("%(name)s declines to become the owner of the world “%(title)s”.")
)
OWNER_CHANGED = Kind("world_owner_changed", "game", _("The world “%(title)s” has a new owner: %(name)s."))
GAME_TAKEN_OUT = Kind(
    "world_game_taken_out", "game", _("The game “%(name)s” is no longer in the world “%(title)s”.")
)
WORLD_DELETED = Kind("world_deleted", "game", _("The world “%(title)s” has been deleted. Its games go on."))
