from nuyen.events.jobs import AwardKarma, ConvertKarma, PayJob, Share, SpendKarma
from plays import CAST, JOHNSON


def play(rng, state):
    team, points = tuple(rng.sample(CAST, rng.randint(2, 3))), rng.randint(1, 6)
    return rng.choice(
        [
            PayJob(JOHNSON, team, each=rng.randint(1, 4_000) * 100, karma=points),
            PayJob(
                rng.choice(CAST),
                team,
                total=rng.randint(500_00, 9_000_00),
                shares=(Share(team[0], 375_00),),
            ),
            AwardKarma(team, points),
            SpendKarma(team[0], points * 2),
            ConvertKarma(team[0], points, rng.choice(["nuyen", "karma"]), 2_000_00),
        ]
    )
