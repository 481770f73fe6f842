"""Jobs and karma in words."""

from nuyen.events.amounts import yen
from nuyen.events.entry import Entry
from nuyen.events.jobs import AwardKarma, ConvertKarma, KarmaMoved, PayJob, SpendKarma
from nuyen.events.money import Paid

from ..wording import headlines, listed, tells


@headlines
def pay_job(intent: PayJob, entry: Entry) -> str:
    team = listed(list(dict.fromkeys([*intent.team, *(share.who for share in intent.shares)])))
    dirty = " dirty" * any(paid.dirty for paid in entry.every(Paid))
    by = "each" if intent.total is None else "in all"
    pay = f"{yen(intent.total or intent.each or 0)}{dirty} {by}"
    but = "".join(f", {share.who} {yen(share.amount)}" for share in intent.shares)
    karma = f", and {intent.karma} karma" * bool(intent.karma)
    return f"{intent.employer} pays {team} for a job: {pay}{but}{karma}"


@headlines
def award_karma(intent: AwardKarma, entry: Entry) -> str:
    return f"{intent.points} karma for {listed(list(intent.team))}"


@headlines
def spend_karma(intent: SpendKarma, entry: Entry) -> str:
    return f"{intent.who} spends {intent.points} karma"


@headlines
def convert_karma(intent: ConvertKarma, entry: Entry) -> str:
    karma, nuyen = f"{intent.points} karma", yen(intent.points * intent.rate)
    gives, gets = (karma, nuyen) if intent.to == "nuyen" else (nuyen, karma)
    return f"{intent.who} turns {gives} into {gets}"


@tells
def karma_moved(event: KarmaMoved) -> str:
    return f"{event.who} {'gains' if event.points > 0 else 'spends'} {abs(event.points)} karma"
