"""Whom a form speaks for. It knows him by his code, since his name may change while it is open."""

from collections.abc import Mapping

from vataga.scenes.viewer import Viewer


def codes(viewer: Viewer, scene: int) -> dict[str, str]:
    """Return the codes of the seated characters whom he plays in a scene, by their names."""
    his = viewer.characters(scene)
    seated = (one for one in viewer.loaded.characters.all if one.seated and one.seated.scene == scene)
    return {one.name: one.code for one in seated if one.name in his}


def named(viewer: Viewer, scene: int, code: str | None) -> str | None:
    """Return the present name of his character who has this code."""
    return next((name for name, own in codes(viewer, scene).items() if own == code), None) if code else None


def of_form(viewer: Viewer, scene: int, posted: Mapping[str, str]) -> str:
    """Return the present name of a form's character. One who has no seat has no code, and goes by `who`."""
    who = posted.get("who", "")
    return who and (named(viewer, scene, posted.get("who_code")) or who)
