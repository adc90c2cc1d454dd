"""Who the backend's mail comes from, and whether winners get any."""

from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field, create_model

from funfair.campaign.schema import Finding, Findings, Kind, Model
from funfair.campaign.values import YesOrNo
from funfair.reading import mailbox

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign

MailAddress = Annotated[str, Kind("e-mail address", lambda typed, folder: mailbox.read(typed))]

if TYPE_CHECKING:
    _From = Model
else:
    # `from` is a word of Python's own, so a class can't declare it.
    _meaning = "The sender, such as `Autumn Fair <fair@example.com>`."
    _first: dict[str, Any] = {"from": (MailAddress, Field(description=_meaning))}
    _From = create_model("_From", __base__=Model, **_first)


class Mail(_From):
    """Mail to players, through the server in `$FUNFAIR_SMTP`."""

    bare_text = "from"
    secret_in = "FUNFAIR_SMTP"

    reply_to: MailAddress | None = None
    """Where answers go, if not to the sender."""
    vouchers: YesOrNo = True
    """Mail each win to a winner whose address is known. With `no`, only sign-in codes are mailed."""

    @property
    def sender(self) -> str:
        sender: str = getattr(self, "from")
        return sender

    def check_link(self, campaign: "Campaign") -> Findings:
        if self.vouchers and campaign.gives_prizes and not campaign.url:
            cause = "Without the campaign's address, a voucher's mail can't hold its private link."
            yield Finding((), cause, 'Add "url" at the top of the file.', "warning", on_key=True)
