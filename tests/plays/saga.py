from nuyen.events import saga
from nuyen.projections.saga import Role, Scene, actor, cast
from plays import CAST

ROLES = ("Swordbearer", "True King", "Questing King")
SCENES = ("The Lion", "The Rescue", "The Ford")


def play(rng, state):
    who, role, scene = rng.choice(CAST), rng.choice(ROLES), rng.choice(SCENES)
    actors = [name for _, name in cast(state) if name]
    if (part := state.get(Role, role)) is None:
        return saga.AddRole(role)
    if state.get(Scene, scene) is None:
        old = saga.AddScene(scene, rng.randint(1, 4), rng.random() < 0.2, (role,))
        return rng.choice([old, old, saga.AddScene(scene, new=True)])
    if not actor(state, part) and rng.random() < 0.5:
        return saga.Join(who, role, rng.choice(actors or [""]))
    return rng.choice(
        [
            saga.RemoveRole(role),
            saga.Vacate(role),
            saga.SetScene(scene, rng.randint(1, 4), roles=()),
            saga.RemoveScene(scene),
            saga.EndScene(scene, rng.random() < 0.5),
            saga.BeginCycle(tuple(actors[:1])),
            *[saga.RollFate(who, rng.randint(0, 4), rng.choice([None, 3]))] * 2,
            saga.Invoke(who, scene, rng.randint(1, 2), rng.random() < 0.5),
            saga.Invoke(who, role, reroll=rng.random() < 0.5),
            saga.Compel(part.actor or who, rng.choice([role, scene]), rng.random() < 0.5),
            saga.Award(who, rng.choice([-1, 1])),
            saga.Refresh(who),
        ]
    )
