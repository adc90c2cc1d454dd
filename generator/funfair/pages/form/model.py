from typing import Annotated, ClassVar, Literal

from pydantic import Field

from funfair.campaign.schema import repeated_ids
from funfair.campaign.terms import Form, rules_hash
from funfair.campaign.values import Country
from funfair.kit.model import (
    Campaign,
    Finding,
    Findings,
    Id,
    Markdown,
    Model,
    Page,
    Part,
    Text,
    Whole,
    YesOrNo,
)
from funfair.pages.form import addresses
from funfair.rules import form

MAX_FIELDS = 20
MAX_OPTIONS = 100
MAX_LENGTH = 1000
# Of all fields together, so that a full form in any script fits in a request.
MAX_TOTAL = 10_000
OF_SEVERAL_BOXES = ("address", "birth_date")
USUAL_LENGTHS = {"text": 100, "long_text": 500, "email": 254, "phone": 16}
# What a field of text is taken for, by its `autocomplete` or else its id.
ROLES = {
    "name": "name full-name given-name first-name family-name last-name surname recipient 姓名 收件人",
    "address": "address street street-address address-level1 address-level2 city town region postal-code "
    "postcode zip country country-name 地址 收货地址",
}


class FormField(Model):
    """One thing that a form asks."""

    rarely_used = ("min_length", "max_length", "autocomplete")
    only_for_types = (
        ("text", ("consent",)),
        ("options", ("choice",)),
        ("country", ("phone", "address")),
        ("min_age", ("birth_date",)),
        ("min_length", tuple(USUAL_LENGTHS)),
        ("max_length", tuple(USUAL_LENGTHS)),
        ("autocomplete", ("text", "long_text", "email", "phone", "choice")),
    )

    id: Id
    """Its name in exports and webhooks."""
    type: Literal["text", "long_text", "email", "phone", "address", "birth_date", "choice", "consent"] = (
        "text"
    )
    """What it takes. A `consent` is a box to tick, and is never ticked beforehand."""
    label: Text | None = None
    """The words above it. A consent shows its `text`, and its label only names it in exports."""
    text: Markdown | None = None
    """The words that a consent agrees to. They are recorded with each answer."""
    help: Text | None = None
    """A hint under the label."""
    required: YesOrNo = True
    """Whether it must be filled in, or ticked."""
    options: Annotated[tuple[Text, ...], Field(max_length=MAX_OPTIONS)] = ()
    """What a choice offers."""
    country: Country | None = None
    """For a phone, such as `GB` or `CN`. The backend then takes only numbers that can exist, reads those
    without a `+` as this country's, and keeps them like `+8613800138000`. An address then has
    this country's parts, and does not ask for the country."""
    min_age: Annotated[Whole, Field(ge=1, le=120)] | None = None
    """For a date of birth. The form is refused if the player is younger on that day, in `timezone`."""
    min_length: Annotated[Whole, Field(ge=1, le=MAX_LENGTH)] | None = None
    """The fewest characters."""
    max_length: Annotated[Whole, Field(ge=1, le=MAX_LENGTH)] | None = None
    """The most characters: 100 for text and 500 for long text if left out."""
    autocomplete: (
        Literal[
            "name",
            "given-name",
            "family-name",
            "nickname",
            "organization",
            "street-address",
            "address-level1",
            "address-level2",
            "postal-code",
            "country-name",
            "off",
        ]
        | None
    ) = None
    """What the phone offers to fill in. Emails, phones and the ids `name` and `address` need none."""

    @property
    def longest(self) -> int:
        if self.type == "birth_date":
            return len("2000-01-31")
        return self.max_length or USUAL_LENGTHS.get(self.type) or max(map(len, self.options), default=3)

    @property
    def names_a_person(self) -> bool:
        is_name = (self.autocomplete or self.id) in ("name", "given-name", "family-name", "nickname")
        return self.type in ("email", "phone") or (self.type == "text" and is_name)

    @property
    def role(self) -> str | None:
        if self.type in ("email", "phone", "address"):
            return self.type
        known = (self.autocomplete or self.id).lower().replace("_", "-")
        found = (role for role, names in ROLES.items() if known in names.split())
        return next(found, None) if self.type in ("text", "long_text") else None

    def rules(self) -> list[form.Field]:
        """An address is one field of text for each of its parts."""
        if self.type != "address":
            return [self._own_rules()]
        layout, found = addresses.layout(self.country), []
        for name, is_needed in layout.items():
            part, rules = addresses.PARTS[name], self._own_rules()
            rules.update({"id": f"{self.id}.{name}", "type": "text", "max_length": part.longest})
            rules.update(
                {"label": f"{rules['label']}: {part.heading}", "required": is_needed and self.required}
            )
            if is_needed and not self.required:
                rules["needed_with"] = [f"{self.id}.{other}" for other in layout if other != name]
            found.append(rules)
        return found

    def _own_rules(self) -> form.Field:
        rules: form.Field = {
            "id": self.id,
            "type": self.type,
            "label": self.label or self.id,
            "required": self.required,
            "min_length": self.min_length or 0,
            "max_length": self.longest,
            "options": list(self.options),
            "text": self.text or "",
        }
        if self.country and self.type == "phone":
            rules["country"] = self.country
        if self.min_age:
            rules["min_age"] = self.min_age
        return rules

    def check_country(self, campaign: Campaign) -> Findings:
        if self.country and self.type not in ("phone", "address"):
            cause = 'Only a phone or an address takes "country".'
            yield Finding(("country",), cause, 'Add "type: phone" or "type: address".', on_key=True)

    def check_min_age(self, campaign: Campaign) -> Findings:
        if self.min_age and self.type != "birth_date":
            cause = 'Only a date of birth takes "min_age".'
            yield Finding(("min_age",), cause, 'Add "type: birth_date".', on_key=True)
        elif self.min_age and not self.required:
            cause = "Anyone too young could leave this date out."
            yield Finding(("required",), cause, 'Remove "required", or remove "min_age".', on_key=True)

    def check_autocomplete(self, campaign: Campaign) -> Findings:
        if self.type in OF_SEVERAL_BOXES and self.autocomplete not in (None, "off"):
            cause = "The phone knows how to fill in each part of this field."
            yield Finding(("autocomplete",), cause, 'Remove it, or write "off".')

    def check_words(self, campaign: Campaign) -> Findings:
        if self.type == "consent":
            if not self.text:
                yield Finding((), "This consent has no words to agree to.", 'Give it "text".')
        elif self.text:
            fix = 'Did you mean "label", or "type: consent"?'
            yield Finding(("text",), 'Only a consent takes "text".', fix, on_key=True)
        elif not self.label:
            yield Finding((), "This field has nothing to say what it is for.", 'Give it a "label".')

    def check_options(self, campaign: Campaign) -> Findings:
        if self.type != "choice" and self.options:
            yield Finding(("options",), 'Only a choice takes "options".', 'Add "type: choice".', on_key=True)
        if self.type == "choice" and len(self.options) < 2:
            fix = 'List two or more "options".'
            yield Finding(("type",), "A choice needs something to choose from.", fix)
        for index, option in enumerate(self.options):
            if option in self.options[:index]:
                yield Finding(("options", index), f'"{option}" is offered twice.', "Remove one.")

    def check_lengths(self, campaign: Campaign) -> Findings:
        if self.type not in USUAL_LENGTHS:
            for key in ("min_length", "max_length"):
                if getattr(self, key):
                    cause = f"Nothing is typed into a {self.type}."
                    if self.type in OF_SEVERAL_BOXES:
                        cause = "Each part of this field has a length of its own."
                    yield Finding((key,), cause, "Remove it.", on_key=True)
        elif self.min_length and self.min_length > self.longest:
            cause = f"Nothing fits: this field takes at most {self.longest} characters."
            yield Finding(("min_length",), cause, 'Lower it, or raise "max_length".')


class FormPage(Page):
    """Fields to fill in, before play or to claim a prize. It needs a backend."""

    layout_parts = Page.parts_with(
        form=Part("[data-form]", needed=True), next=Part(".way", "button"), description=None
    )
    limits: ClassVar[dict[str, str]] = {
        "Characters that a form's fields and their ids can hold": f"{MAX_TOTAL:,}"
    }

    body: Markdown | None = None
    """Text above the fields."""
    fields: Annotated[tuple[FormField, ...], Field(min_length=1, max_length=MAX_FIELDS)]
    """What it asks."""
    required: YesOrNo = False
    """The backend allows no play and no reward until this form has been sent."""
    submit: Text | None = None
    """The words on the button that sends it."""
    thanks: Markdown | None = None
    """Shown once it has been sent."""

    @property
    def comes_before_play(self) -> bool:
        return self.required

    @property
    def naming_fields(self) -> list[tuple[str, str]]:
        return [(field.id, field.type) for field in self.fields if field.names_a_person]

    def form(self, campaign: Campaign) -> Form:
        fields = [rules for field in self.fields for rules in field.rules()]
        return {
            "fields": fields,
            "rules": rules_hash(fields),
            "required": self.required,
            "prizes": [name for name, page in campaign.claims.items() if page == self.id],
            "roles": {
                each["id"]: field.role for field in self.fields if field.role for each in field.rules()
            },
        }

    def check_backend(self, campaign: Campaign) -> Findings:
        if campaign.backend is None:
            cause = "A form needs a backend: static pages have nowhere to keep what people type."
            yield Finding(("type",), cause, 'Add "backend:" with its "url".')

    def check_age_can_not_be_skipped(self, campaign: Campaign) -> Findings:
        if self.required or self.id in campaign.claim_forms or not campaign.gives_prizes:
            return
        for index, field in enumerate(self.fields):
            if field.min_age:
                cause = "Players can skip this form, so anyone younger can still play and win."
                fix = 'To keep them out, give the form "required: yes".'
                yield Finding(("fields", index, "min_age"), cause, fix, "warning", on_key=True)

    def check_parcel_has_a_name(self, campaign: Campaign) -> Findings:
        forms = [page for page in campaign.pages if isinstance(page, FormPage)]
        asked = [field for page in forms if page is self or page.required for field in page.fields]
        if self.id in campaign.claim_forms and not any(field.role == "name" for field in asked):
            for index, field in enumerate(self.fields):
                if field.type == "address":
                    cause = "Winners give an address here but no name, so their parcels will have none."
                    fix = 'Add a field whose "autocomplete" is "name".'
                    yield Finding(("fields", index, "type"), cause, fix, "warning")

    def check_field_ids(self, campaign: Campaign) -> Findings:
        return repeated_ids(self.fields, "fields", "field")

    def check_total_length(self, campaign: Campaign) -> Findings:
        total = sum(each["max_length"] + len(each["id"]) for field in self.fields for each in field.rules())
        if total > MAX_TOTAL:
            cause = f"These fields and their ids can hold {total} characters; the most is {MAX_TOTAL}."
            yield Finding(("fields",), cause, 'Lower some "max_length".', on_key=True)

    def check_claim(self, campaign: Campaign) -> Findings:
        if self.id not in campaign.claim_forms:
            return
        why = "This form claims a prize, so only a win opens it"
        if self.required:
            yield Finding(("required",), f"{why}, and nobody could play.", "Use another form before play.")
        if campaign.pages[0] is self:
            yield Finding(("id",), f"{why}. It can't be the first page.", "Move it down the list.")
        if self.next:
            yield Finding(("next",), f"{why}, and it leads back.", 'Remove "next".', on_key=True)
        for other, exits in campaign.exits().items():
            if self.id in exits:
                yield Finding(("id",), f'{why}, but "{other}" leads to it.', f'Change "next" in "{other}".')
