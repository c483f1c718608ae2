"""Codes that let someone in. Each is random, shown once and stored only as a hash."""

import hashlib
import secrets
from typing import Self

from django.db import models
from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns.models.campaign import Campaign, CampaignRow, Member
from campaigns.models.fields import WordField
from campaigns.models.user import User
from campaigns.rules import Role


def digest(code: str) -> str:
    # A fast hash is enough: the codes are too long to guess.
    return hashlib.sha256(code.encode()).hexdigest()


class Credential(models.Model):
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        abstract = True

    def mint(self) -> str:
        """Generate a code and set `digest` to its hash. Returns the code, which is not stored."""
        code = secrets.token_hex(16)
        self.digest = digest(code)
        return code

    @classmethod
    def current(cls) -> QuerySet[Self]:
        return cls._default_manager.filter(Q(expires_at=None) | Q(expires_at__gt=timezone.now()))

    @classmethod
    def opened_by(cls, code: str) -> QuerySet[Self]:
        return cls.current().filter(digest=digest(code))


class Invitation(Credential, CampaignRow):
    """Lets anyone who has its code join the campaign, until it expires or is revoked."""

    role: WordField[Role, Role] = WordField(Role)

    def known_to(self, viewer: Member) -> bool:
        return viewer.is_gm


class SignInLink(Credential):
    """Signs a guest in. A link with no `user` lets its holder make a new account instead."""

    user = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="+")
    single_use = models.BooleanField(default=True)


class Token(Credential):
    """Lets a program use the API as its user."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=120)
    read_only = models.BooleanField(default=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, blank=True, related_name="+")
    last_used_at = models.DateTimeField(null=True, blank=True)


class Admission(Credential):
    """Says whom a browser's use of a link signed in, so that a second tap gets the same answer."""

    # Null only inside the transaction that makes the row.
    user = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="+")


class Removal(models.Model):
    """A GM removed this member, who cannot come back by an invitation made before then."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="+")
    user = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="removals")
    at = models.DateTimeField(default=timezone.now)
    # Whether the API refuses those invitations too. Their pages always do.
    keep_out = models.BooleanField(default=False)

    @staticmethod
    def since(invitation: Invitation) -> QuerySet["Removal"]:
        """The removals from the invitation's campaign that are newer than the invitation."""
        removals = Removal.objects.filter(member__campaign=invitation.campaign_id)
        return removals.filter(at__gte=invitation.created_at)
