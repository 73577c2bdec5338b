import secrets
from datetime import datetime, timedelta

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models

from vataga.accounts import names

INVITATION_LIFE = timedelta(days=30)  # Of any link that lets its holder in.


def new_code() -> str:
    """For a link that nobody can guess. Hexadecimal, since messengers cut `-` and `_` off a link's end."""
    return secrets.token_hex(12)


class People(BaseUserManager["Person"]):
    def get_by_natural_key(self, username: str | None) -> "Person":
        return self.get(key=names.key_of(username or ""))


class Person(AbstractBaseUser):
    name = models.CharField(max_length=names.LONGEST)
    key = models.TextField(unique=True)
    is_owner = models.BooleanField(default=False)
    is_guest = models.BooleanField(default=False)  # Trying the demo, with no name or password yet.
    is_gone = models.BooleanField(default=False)  # His account is deleted, and the games keep his place.
    joined_at = models.DateTimeField(auto_now_add=True)
    language = models.CharField(max_length=8, blank=True)  # Blank until he uses the site's switch.
    zone = models.CharField(max_length=64, blank=True)  # An IANA name, or blank if unknown.
    chose_zone = models.BooleanField(default=False)  # Or else it follows his browser.
    quiet_from = models.TimeField(null=True)  # By the clock of his zone.
    quiet_until = models.TimeField(null=True)

    objects = People()
    USERNAME_FIELD = "key"

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["is_owner"], condition=models.Q(is_owner=True), name="one_owner")
        ]

    def __str__(self) -> str:
        return self.name


class Token(models.Model):
    person = models.ForeignKey(Person, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    made_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"token {self.pk}"


class Invitation(models.Model):
    """Lets one person make an account. A game's own links are `tables.Party`."""

    code = models.CharField(max_length=32, unique=True, default=new_code)
    made_by = models.ForeignKey(Person, models.CASCADE, related_name="invitations")
    made_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"invitation {self.pk}"

    @property
    def expires_at(self) -> datetime:
        return self.made_at + INVITATION_LIFE


class Code(models.Model):
    """Works once, for a while. Only its hash is kept."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="codes")
    purpose = models.CharField(max_length=16)
    digest = models.CharField(max_length=64, unique=True)
    detail = models.TextField(blank=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"code {self.pk}"
