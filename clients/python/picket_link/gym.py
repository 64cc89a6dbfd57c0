"""A Gymnasium environment in which the agent is one soldier. Importing it registers Picket/Soldier-v0."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, get_args

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import Link, PicketError, Run
from .forms import Direction, Percept, Posture, Vec
from .observe import SEEN, Observation, distance, in_view, observation_space, observe, out_of_action

Action = NDArray[np.integer[Any]]

CROSSING = """
name: Crossing
map:
  draw:
    size: [200, 200]
    buildings: [{x: -20, y: -10, width: 12, depth: 30}, {x: 25, y: 15, width: 16, depth: 10}]
    walls: [{line: [[-5, -25], [15, -25]], height: 1}]
duration: 2m
units:
  agent: {side: blue, type: person, at: [0, -60], facing: north}
  sentry: {side: red, type: person, skill: untrained, at: [45, 55], facing: south}
"""
"""The default task: get to x 0, y 60, past a sentry."""

STRIDE, ARRIVED, SEEDS = 10.0, 3.0, 10**15


@dataclass(frozen=True)
class Rewards:
    """What each thing is worth. All are judged from his percepts, so a fall that he does not see counts for nothing."""

    metre_nearer: float = 0.01
    arrival: float = 1.0
    enemy_falls: float = 0.5
    other_falls: float = -0.5
    wound: float = -0.3
    death: float = -1.0
    second: float = -0.002


class SoldierEnv(gymnasium.Env[Observation, Action]):
    """Takes over one soldier, in lock step. Everyone else keeps his own mind.

    An action is five numbers: where to go (0 to stop, or 1 to 8 clockwise from north), whether to run,
    where to look (0 for no change, or 1 to 8), the posture, and whom to fire at (0, or a row of "seen" from 1).
    """

    def __init__(
        self,
        address: str,
        *,
        who: str = "agent/1",
        goal: tuple[float, float] | None = None,
        text: str | None = None,
        file: str | None = None,
        example: str | None = None,
        sets: Sequence[str] = (),
        steps_per_action: int = 5,
        rewards: Rewards | None = None,
        record: bool = False,
        token: str | None = None,
    ) -> None:
        if steps_per_action < 1:
            raise ValueError("steps_per_action must be at least 1")
        if not (text or file or example):
            text, goal = CROSSING, goal or (0, 60)
        self.observation_space = observation_space()
        self.action_space = gymnasium.spaces.MultiDiscrete([9, 2, 9, 3, 1 + SEEN])
        self.goal: Vec | None = {"x": goal[0], "y": goal[1]} if goal else None
        self.steps_per_action, self.rewards = steps_per_action, rewards or Rewards()
        self._standing: set[int] = set()
        link = Link(address, token)
        try:
            self.run = Run(link, text=text, file=file, example=example, sets=sets, record=record)
        except BaseException:
            link.close()
            raise
        try:
            held = self.run.take(who)
            if len(held) != 1:
                raise ValueError(f"who must name one person, such as {next(iter(held))}, not {who!r}")
        except BaseException:
            self.close()
            raise
        ((self.who, self.percept),) = held.items()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start again. A seed is also the run's; without one, the run's is drawn from the last. info["seed"] has it."""
        super().reset(seed=seed)
        seed = int(self.np_random.integers(SEEDS)) if seed is None else seed % SEEDS
        self.run.reset(seed)
        self.percept = self.run.act()[self.who]
        self._standing.clear()
        return observe(self.percept), {"seed": seed}

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self.action_space.contains(np.asarray(action)):
            raise ValueError(f"{action!r} is not in {self.action_space}")
        before = self.percept
        self.percept = self.run.lockstep(self._direction(action), steps=self.steps_per_action)[self.who]
        fallen = out_of_action(self.percept)
        arrived = not fallen and self.goal is not None and distance(self.percept["at"], self.goal) < ARRIVED
        reward = self._reward(before, self.percept) + self.rewards.arrival * arrived
        return observe(self.percept), reward, fallen or arrived, self.run.done, {"is_success": arrived}

    def _direction(self, action: Action) -> Direction:
        go, run, look, posture, target = (int(number) for number in action)
        direction: Direction = {"who": self.who, "posture": get_args(Posture)[posture], "stop": not go}
        if go:
            direction["go"], direction["run"] = self._toward(go, STRIDE), bool(run)
            direction["floor"] = self.percept["at"].get("floor", 0)
        if look:
            direction["face"] = self._toward(look, 100 * STRIDE)
        if 0 < target <= len(seen := in_view(self.percept)):
            direction["fire"] = seen[target - 1]["at"]
        return direction

    def _toward(self, point: int, metres: float) -> Vec:
        at, bearing = self.percept["at"], (point - 1) * math.pi / 4
        return {
            "x": at["x"] + metres * round(math.sin(bearing), 6),
            "y": at["y"] + metres * round(math.cos(bearing), 6),
        }

    def _reward(self, before: Percept, now: Percept) -> float:
        worth = self.rewards
        reward: float = worth.second * (now["now"] - before["now"]) / 10
        if self.goal:
            reward += worth.metre_nearer * (distance(before["at"], self.goal) - distance(now["at"], self.goal))
        if now.get("health") != before.get("health"):
            reward += worth.death if out_of_action(now) else worth.wound
        for seen in now.get("seen", []):
            if not out_of_action(seen):
                self._standing.add(seen["who"])
            elif seen["who"] in self._standing:
                self._standing.remove(seen["who"])
                reward += worth.enemy_falls if seen["relation"] == "enemy" else worth.other_falls
        return reward

    def close(self) -> None:
        with suppress(OSError, PicketError):  # it has been closed already, or the server has gone
            self.run.close()
        self.run.link.close()


gymnasium.register("Picket/Soldier-v0", entry_point="picket_link.gym:SoldierEnv")
