"""What every move in a file has in common."""

from dataclasses import fields
from typing import Annotated, Any, ClassVar

from pydantic import Field

from vataga.gamefile.fields import Name, Roll, Text
from vataga.gamefile.schema import Schema
from vataga.rules import limits
from vataga.rules.step import Move


class Entry(Schema):
    """A move as people write it. Its keys are public, while the engine's move behind it may change."""

    plays: ClassVar[type[Move]]

    do: str
    text: Text = ""

    def move(self) -> Move:
        given: dict[str, Any] = dict(self) | self._converted()
        return self.plays(
            **{field.name: given[field.name] for field in fields(self.plays) if field.name in given}
        )

    def _converted(self) -> dict[str, object]:
        return {}

    def typed_rolls(self) -> tuple[int, ...]:
        return ()


class GroupEntry(Entry):
    """A move of a battle or a campaign."""

    group: Name | None = None
    rolls: Annotated[tuple[Roll, ...], Field(max_length=limits.FIGHTERS)] = ()

    def typed_rolls(self) -> tuple[int, ...]:
        return self.rolls


class CharactersEntry(GroupEntry):
    who: Name
