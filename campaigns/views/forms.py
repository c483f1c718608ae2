"""Forms for joining as a guest and for making an account."""

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import UsernameField

from campaigns.models import User


class NameForm(forms.Form):
    name = forms.CharField(
        label="Your name",
        max_length=60,
        help_text="As the table knows you.",
        widget=forms.TextInput({"autofocus": True}),
    )


class AccountForm(forms.ModelForm[User]):
    name = NameForm.base_fields["name"]
    password = forms.CharField(
        strip=False,
        max_length=256,
        help_text="At least 8 characters.",
        # `render_value` keeps the typed password when the form is shown again with an error.
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )

    class Meta:
        model = User
        fields = ["name", "username"]
        field_classes = {"username": UsernameField}
        help_texts = {"username": "For signing in. Letters and digits, with no spaces."}

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        password_validation.validate_password(password)
        return password

    def account(self) -> User:
        """The user with their password set, not yet saved."""
        self.instance.set_password(self.cleaned_data["password"])
        return self.instance
