import pytest

from tests.support.backend import BACKEND
from tests.support.forms import FORMS


def test_a_form_without_a_backend_says_why_it_needs_one(folder):
    first, second = (message for *_, message in folder.problems(FORMS))
    assert first == second
    assert first.startswith("A form needs a backend: static pages have nowhere to keep")


def test_a_claim_form_is_outside_the_flow_and_draws_no_warning(folder):
    assert folder.campaign(FORMS + BACKEND).exits() == {
        "join": ["board"],
        "delivery": [None],
        "board": [None],
    }


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("id: email,", "id: name,", 'also called "name"'),
        ("label: Your name, ", "", 'Give it a "label"'),
        ("text: Send me news., ", "", "no words to agree to"),
        ("type: phone", "type: phone, country: UK", 'Did you mean "GB"'),
        ("type: phone", "type: phone, country: +86", 'Did you mean "CN"'),
        ("type: phone", "type: phone, country: Germany", "two-letter code"),
        ("type: email", "type: email, country: DE", 'Only a phone or an address takes "country"'),
        ("type: email", "type: email, min_age: 18", 'Only a date of birth takes "min_age"'),
        ("type: email", "type: birth_date, min_age: 18", "could leave this date out"),
        ("type: email", "type: address, max_length: 9", "a length of its own"),
        ("type: email", "type: address, autocomplete: name", "how to fill in each part"),
        ("[S, M, L]", "[S]", "two or more"),
        ("[S, M, L]", "[S, M, S]", "offered twice"),
        ("max_length: 20", "max_length: 20, min_length: 21", "Nothing fits"),
        ("claim: delivery", "claim: board", 'no form page called "board"'),
        ("claim: delivery", "claim: delivry", 'Did you mean "delivery"'),
        ("heading: Where shall we send it?", "required: yes", "nobody could play"),
        ("heading: Join the fair", "next: delivery", '"join" leads to it'),
    ],
)
def test_a_mistake_in_a_form_is_explained(folder, old, new, says):
    messages = [message for *_, message in folder.problems(FORMS.replace(old, new) + BACKEND)]
    assert any(says in message for message in messages), messages


def test_an_age_limit_that_can_be_skipped_draws_a_warning(folder):
    aged = FORMS.replace("type: phone", "type: birth_date, min_age: 18") + BACKEND
    assert folder.problems(aged) == []
    ((*_, message),) = folder.problems(aged.replace("    required: yes\n", ""))
    assert "anyone younger can still play" in message


def test_erasure_needs_an_end_to_count_from(folder):
    erasing = FORMS + BACKEND.replace("}", ", erase_after_days: 30}")
    assert folder.problems(erasing) == []
    ((*_, message),) = folder.problems(erasing.replace("ends: 2060-01-01", ""))
    assert 'Add "ends"' in message


def test_a_parcel_that_would_have_no_name_draws_a_warning(folder):
    posted = FORMS.replace("type: long_text", "type: address") + BACKEND
    assert folder.problems(posted) == []
    ((*_, message),) = folder.problems(posted.replace("id: name,", "id: team,"))
    assert "parcels will have none" in message
