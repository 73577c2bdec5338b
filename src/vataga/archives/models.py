import secrets

from django.db import models


def new_signing_key() -> str:
    return secrets.token_urlsafe(48)


class Site(models.Model):
    """One row. It belongs to this installation, so no backup holds it and no restore changes it."""

    signing_key = models.TextField(default=new_signing_key)
    format = models.PositiveIntegerField(default=0)  # The newest in which anything may be stored.
    backup_folder = models.TextField(blank=True)
    backed_up_at = models.DateTimeField(null=True)
    backup_due_at = models.DateTimeField(null=True)
    backup_fault = models.TextField(blank=True)  # Why the chosen folder did not take the last one.

    def __str__(self) -> str:
        return "the site"


def site() -> Site:
    return Site.objects.get_or_create(pk=1)[0]
