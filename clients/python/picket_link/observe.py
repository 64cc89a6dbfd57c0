"""One soldier's percept as arrays of numbers from -1 to 1. Nothing else goes into an observation."""

import math
from collections.abc import Sequence
from typing import get_args

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .forms import Noise, Percept, Posture, Relation, Sighting, Vec

Observation = dict[str, NDArray[np.float32]]

SEEN, SOUNDS = 8, 4
"""How many people in view, and how many sounds, an observation has rows for."""
FAR, NEAR, FAST, MANY_ROUNDS = 1000.0, 200.0, 5.0, 300.0
"""What counts as 1: of his own place and of the offset to others, in metres; of a speed; of his ammunition."""

SHAPES = {"self": (17,), "seen": (SEEN, 11), "sounds": (SOUNDS, 11)}


def observation_space() -> spaces.Dict:
    return spaces.Dict({key: spaces.Box(-1, 1, shape, np.float32) for key, shape in SHAPES.items()})


def distance(a: Vec, b: Vec) -> float:
    return math.hypot(a["x"] - b["x"], a["y"] - b["y"])


def out_of_action(person: Percept | Sighting) -> bool:
    return person.get("health") in ("dead", "surrendered")


def in_view(percept: Percept) -> list[Sighting]:
    """Return those who have rows in the observation: active enemies first, and the nearest first."""
    return sorted(
        percept.get("seen", []),
        key=lambda s: (s["relation"] != "enemy" or out_of_action(s), distance(s["at"], percept["at"])),
    )[:SEEN]


def observe(percept: Percept) -> Observation:
    at, body, health = percept["at"], percept.get("body", {}), percept.get("health", "unhurt")

    def offset(to: Vec) -> list[float]:
        return [(to["x"] - at["x"]) / NEAR, (to["y"] - at["y"]) / NEAR]

    own = [
        *_scaled(at, FAR),
        *_scaled(percept["facing"], 1),
        *_one_hot(percept.get("posture", "standing"), get_args(Posture)),
        "mobility" in health,
        "firepower" in health,
        out_of_action(percept),
        percept.get("rounds", 0) / MANY_ROUNDS,
        "stoppage" in percept,
        percept.get("busy", False),
        percept.get("hindered", False),
        percept["room"] >= 0,
        (body.get("core", 37) - 37) / 5,
        body.get("lactate", 0) / body.get("lactate_limit", 1),
    ]
    seen = [
        [
            1,
            *offset(s["at"]),
            *_scaled(s.get("velocity", Vec(x=0, y=0)), FAST),
            *_one_hot(s["relation"], get_args(Relation)),
            "wound" in s.get("health", ""),
            out_of_action(s),
        ]
        for s in in_view(percept)
    ]
    loudest = sorted(percept.get("sounds", []), key=lambda s: (-s.get("weight", 0), distance(s["at"], at)))[:SOUNDS]
    sounds = [[1, *offset(s["at"]), *_one_hot(s["noise"], get_args(Noise)), s.get("weight", 0)] for s in loudest]
    return {
        "self": np.clip(np.array(own, np.float32), -1, 1),
        "seen": _padded(seen, SHAPES["seen"]),
        "sounds": _padded(sounds, SHAPES["sounds"]),
    }


def _scaled(v: Vec, unit: float) -> list[float]:
    return [v["x"] / unit, v["y"] / unit]


def _one_hot(word: str, words: Sequence[str]) -> list[float]:
    return [word == known for known in words]


def _padded(rows: Sequence[Sequence[float]], shape: tuple[int, ...]) -> NDArray[np.float32]:
    table = np.zeros(shape, np.float32)
    for i, row in enumerate(rows):
        table[i] = np.clip(row, -1, 1)
    return table
