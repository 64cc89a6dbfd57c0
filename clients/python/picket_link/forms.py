"""The JSON forms of docs/percepts.md and docs/minds.md. A key that is missing is zero, false, empty or the first word.

What few clients look into is typed Any; docs/link.schema.json has all of it.
"""

from typing import Any, Literal, NotRequired, Required, TypedDict

Posture = Literal["standing", "kneeling", "prone"]
Health = Literal["unhurt", "mobility wound", "firepower wound", "mobility and firepower wounds", "dead", "surrendered"]
Relation = Literal["teammate", "friend", "neutral", "enemy"]
Noise = Literal["footsteps", "voices", "gunfire", "incoming", "near miss", "blast", "thrown"]
Stoppage = Literal["none", "click", "jam"]


class Vec(TypedDict):
    """Metres east and north of the map's centre, or a direction."""

    x: float
    y: float


class Spot(Vec):
    floor: NotRequired[int]


class Sighting(TypedDict, total=False):
    who: Required[int]
    at: Required[Vec]
    relation: Required[Relation]
    floor: int
    velocity: Vec
    middle: float
    health: Health


class Sound(TypedDict, total=False):
    who: Required[int]
    at: Required[Vec]
    noise: Required[Noise]
    floor: int
    weapon: int
    weight: float
    accuracy: float


class Percept(TypedDict, total=False):
    now: Required[int]
    at: Required[Spot]
    facing: Required[Vec]
    fired: Required[int]
    volley: Required[int]
    room: Required[int]
    beside: Required[int]
    elapsed: int
    posture: Posture
    health: Health
    body: dict[str, float]
    hindered: bool
    said: bool
    listening: bool
    rounds: int
    smoke: int
    grenades: int
    stoppage: Stoppage
    busy: bool
    balked: bool
    did: dict[str, Any]
    ways: list[dict[str, bool]]
    reviewed: bool
    seen: list[Sighting]
    sounds: list[Sound]
    heard: list[dict[str, Any]]
    tasked: dict[str, Any]


class Intent(TypedDict, total=False):
    toward: Vec
    speed: float
    face: Vec
    posture: Posture
    fire_at: int
    aim: dict[str, Any]
    deed: dict[str, Any]
    smoke: bool
    smoke_at: Vec
    speech: Literal["silent", "begin", "go on"]
    message: dict[str, Any]


class Direction(TypedDict, total=False):
    """What someone who has been taken over is to do, or else a raw intent."""

    who: Required[str]
    go: Vec
    floor: int
    run: bool
    stop: bool
    follow: bool
    face: Vec
    posture: Posture
    fire: Vec
    weapons: Literal["free", "hold"]
    grenade: Vec
    smoke: Vec
    raw: Intent


class Person(TypedDict):
    id: int
    name: str
    unit: str
    side: str
    at: Spot
    facing: Vec
    weapon: str
    inert: NotRequired[bool]


class EnginePercept(TypedDict, total=False):
    who: Required[int]
    at: Spot
    sees: list[int]
    health: Health
    facing: Vec
    posture: Posture
    rounds: int
    smoke: int
    grenades: int
    stoppage: Stoppage
    body: dict[str, float]
    hindered: bool
    hit_by: int
    seen: list[Sighting]
    sounds: list[Sound]
    heard: list[int]
    listening: bool
    alert: bool


class EngineIntent(Intent):
    who: int
    message_id: NotRequired[int]


class Reply(TypedDict, total=False):
    step: Required[int]
    done: bool
    intents: list[EngineIntent]
    fire: list[dict[str, Any]]
    messages: list[dict[str, Any]]
    moved: list[dict[str, Any]]
    events: list[dict[str, Any]]
