from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.db import models
from django.db.models.functions import Lower


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username__iexact=username)  # Phones capitalise the first letter.


class User(AbstractBaseUser):
    """An account, or a guest: someone with no password who belongs to one campaign."""

    username = models.CharField(
        max_length=60,
        unique=True,
        validators=[UnicodeUsernameValidator()],
        error_messages={"unique": "Someone already has that username."},
    )
    name = models.CharField(max_length=120)
    guest_of = models.ForeignKey(
        "Campaign", models.CASCADE, null=True, blank=True, related_name="guests"
    )
    may_run_campaigns = models.BooleanField(default=False)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="username_in_any_case",
                violation_error_message="Someone already has that username.",
            )
        ]

    @property
    def is_guest(self) -> bool:
        return self.guest_of_id is not None
