"""Crafting: projects that run roll by roll, plans, and prototypes."""

from typing import Annotated, Literal

from .dice import Effort
from .entry import Line
from .fact import SECRET, Character, Event, Intent, Moment, Money, Name, Span, Value
from .gear import Availability
from .money import Purse

# `improve` and `invent` are the designs; the item itself always comes from a `build`.
Job = Literal["schematics", "improve", "invent", "build", "repair", "tinker"]
CostTrade = Literal["", "half", "double"]
Conditions = Literal["", "superior", "distracting", "poor", "bad", "terrible"]
Tools = Literal["", "superior", "inadequate", "none"]
Reference = Literal["", "none", "paper", "ar"]
Ending = Literal["finished", "out-of-dice", "stopped", "critical-glitch"]


class Part(Value):
    """An upgrade to fit: an item of the crafter's, or one known only by its figures."""

    item: str = ""
    availability: Availability | None = None
    price: Money = 0


class Salvage(Value):
    """Something used for parts: an item of the crafter's, or one known only by its price."""

    item: str = ""
    price: Money = 0
    percent: int = 100


class Order(Value):
    """What is to be done. Figures left out come from the crafter's plans or inventory."""

    job: Job
    availability: Availability | None = None
    price: Money | None = None
    base_threshold: int | None = None  # the GM's, in place of the rule of thumb
    damage: int = 100  # percent
    faster: int = 0  # steps of the interval; negative is slower
    cost: CostTrade = ""
    parts: tuple[Part, ...] = ()
    salvage: tuple[Salvage, ...] = ()


class Workshop(Value):
    """How the crafter works, for the whole project. What is empty has its default."""

    skill: str = ""
    attribute: str = ""
    conditions: Conditions = ""
    tools: Tools = ""
    plans: Reference = ""
    modifier: int = 0
    specialised: bool = False


class Blueprint(Value):
    """What plans and prototypes remember of an item."""

    availability: Availability
    price: Money
    base_threshold: int


class Task(Value):
    """A project's terms, fixed at its start."""

    job: Job
    blueprint: Blueprint
    interval: Span
    skill: str
    attribute: str
    modifiers: tuple[Line, ...]
    outlay: Money = 0  # in money and in salvage
    # A partial design, as its hits out of its threshold. A build can get no further.
    design_hits: int = 1
    design_threshold: int = 1


class StartProject(Intent, kind="crafting.start"):
    who: Character
    item: str
    order: Order
    workshop: Workshop = Workshop()
    original: str = ""  # the item that an improvement starts from
    purse: Purse = ""


class Work(Intent, kind="crafting.roll"):
    """One roll. The item may be left out while there is only one project."""

    who: Character
    item: str = ""
    effort: Effort = Effort()
    helpers: tuple[Character, ...] = ()
    glitch_costs: bool = False


class Pause(Intent, kind="crafting.pause"):
    who: Character
    item: str = ""
    paused: bool = True


class Stop(Intent, kind="crafting.stop"):
    who: Character
    item: str = ""
    prototype: bool = True


class GetPlans(Intent, kind="crafting.get-plans"):
    """Schematics that came out of play, with no test."""

    who: Character
    item: str
    availability: Availability
    price: Money
    base_threshold: int | None = None


class RepairMatrix(Intent, kind="crafting.matrix-repair"):
    who: Character
    item: str
    boxes: int
    halvings: int = 0  # hits spent on time first; any that the boxes leave over go there too
    workshop: Workshop = Workshop()
    effort: Effort = Effort()


class UsePrototype(Intent, kind="crafting.use"):
    who: Character
    item: str
    pool: int
    limit: int | None = None
    threshold: int | None = None
    maker: Annotated[Character, SECRET] = ""  # if not the wielder; they see only its glitches
    seen: bool = True  # the maker learns what happened
    effort: Effort = Effort()


class MarkGlitches(Intent, kind="crafting.glitch"):
    who: Character
    item: str
    marks: int = 1


class ProjectStarted(Event, kind="crafting.started"):
    who: Name
    item: str
    task: Task
    threshold: int


class Worked(Event, kind="crafting.worked"):
    who: Name
    item: str
    hits: int  # a glitch can make it negative
    total: int
    threshold: int


class Paused(Event, kind="crafting.paused"):
    who: Name
    item: str


class Resumed(Event, kind="crafting.resumed"):
    who: Name
    item: str
    next_roll: Moment


class ProjectEnded(Event, kind="crafting.ended"):
    who: Name
    item: str
    job: Job
    ending: Ending
    hits: int
    threshold: int


class PlansGained(Event, kind="crafting.plans-gained"):
    """Partial plans have fewer hits than their threshold."""

    who: Name
    item: str
    blueprint: Blueprint
    hits: int = 1
    threshold: int = 1


class PrototypeMade(Event, kind="crafting.prototype-made"):
    who: Name
    item: str
    base_threshold: int
    percent: int
    worth: Money


class GlitchesMarked(Event, kind="crafting.glitches-marked"):
    """Negative marks went into a new attempt."""

    who: Name
    item: str
    marks: int


class MatrixRepaired(Event, kind="crafting.matrix-repaired"):
    who: Name
    item: str
    boxes: int
    left: int
    time: Span
    bricked: bool = False
