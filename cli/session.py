"""What the commands of one process share: the open campaign, and the script being run."""

import os
from typing import TYPE_CHECKING, Any

from nuyen.events.refusal import Refusal

if TYPE_CHECKING:
    from nuyen.ledger.campaign import Campaign


class Session:
    def __init__(self, location: str | None) -> None:
        self.chosen = location or os.environ.get("NUYEN_CAMPAIGN")
        self.location = self.chosen or "campaign.nuyen"
        self.script: Any = None  # set by `run`, whose lines share one command
        self._campaign: Campaign | None = None

    @property
    def campaign(self) -> "Campaign":
        from nuyen.ledger.campaign import Campaign

        if self.script:
            raise Refusal("That command cannot be part of a script.", "run it on its own.")
        self._campaign = self._campaign or Campaign(self.location)
        return self._campaign

    def close(self) -> None:
        if self._campaign:
            self._campaign.close()
