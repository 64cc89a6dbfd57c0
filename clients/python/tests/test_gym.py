import math
import os
import unittest
import warnings
from collections.abc import Callable

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

from picket_link.gym import CROSSING, SoldierEnv
from picket_link.observe import Observation

ADDRESS = os.environ["PICKET_LINK"]
RUN_NORTH, LIE_STILL = [1, 1, 0, 0, 0], [0, 0, 5, 2, 0]


def to_the_goal(observation: Observation) -> list[int]:
    x, y = 1000 * observation["self"][:2]
    return [1 + round(math.atan2(-x, 60 - y) / (math.pi / 4)) % 8, 1, 0, 0, 0]


def episode(env: SoldierEnv, seed: int | None, policy: Callable[[Observation], list[int]]) -> tuple[float, str, bytes]:
    """Return the reward, how it ended, and all that was observed."""
    observation, _ = env.reset(seed=seed)
    total, observed = 0.0, b""
    while True:
        observation, reward, terminated, truncated, info = env.step(np.array(policy(observation)))
        assert observation in env.observation_space
        total, observed = total + reward, observed + b"".join(part.tobytes() for part in observation.values())
        if terminated or truncated:
            return total, "arrived" if info["is_success"] else "fell" if terminated else "timed out", observed


class GymTest(unittest.TestCase):
    def test_passes_the_checker_without_a_warning(self) -> None:
        with gymnasium.make("Picket/Soldier-v0", address=ADDRESS) as env, warnings.catch_warnings():
            warnings.simplefilter("error")
            check_env(env.unwrapped)

    def test_seeds_repeat(self) -> None:
        def twice(seed: int) -> list[tuple[float, str, bytes]]:
            with SoldierEnv(ADDRESS) as env:
                return [episode(env, first, lambda _: RUN_NORTH) for first in (seed, None)]

        first = twice(7)
        self.assertEqual(first, twice(7))
        self.assertNotEqual(first[0], first[1])
        self.assertNotEqual(first[0], twice(8)[0])

    def test_getting_there_pays_and_waiting_does_not(self) -> None:
        with SoldierEnv(ADDRESS, sets=["units.sentry.inert=true"]) as env:
            going, waiting = episode(env, 1, to_the_goal), episode(env, 1, lambda _: LIE_STILL)
        self.assertEqual((going[1], waiting[1]), ("arrived", "timed out"))
        self.assertAlmostEqual(going[0], 1 + 1.17 - 0.002 * 40, delta=0.1)
        self.assertAlmostEqual(waiting[0], -0.002 * 120)

    def test_shooting_an_enemy_pays_once(self) -> None:
        with SoldierEnv(ADDRESS, sets=["units.sentry.inert=true", "units.sentry.at=[0, -45]"]) as env:
            reward, _, _ = episode(env, 1, lambda _: [0, 0, 0, 1, 1])
        self.assertAlmostEqual(reward, 0.5 - 0.002 * 120)

    def test_being_killed_ends_the_episode(self) -> None:
        with SoldierEnv(ADDRESS, sets=["units.sentry.skill=elite", "units.sentry.at=[0, -45]"]) as env:
            reward, end, _ = episode(env, 1, lambda _: [0, 0, 0, 0, 0])
        self.assertEqual(end, "fell")
        self.assertLessEqual(reward, -1)

    def test_an_enemy_whom_he_cannot_perceive_leaves_no_trace(self) -> None:
        def watch(at: str) -> bytes:
            sets = ["units.sentry.inert=true", f"units.sentry.at={at}", "duration=20s"]
            with SoldierEnv(ADDRESS, text=CROSSING, sets=sets) as env:
                return episode(env, 1, lambda _: [0, 0, 1, 0, 0])[2]

        behind_a_building = watch("[-32, 20]")
        self.assertEqual(behind_a_building, watch("[32, 35]"))
        self.assertNotEqual(behind_a_building, watch("[0, -40]"))
