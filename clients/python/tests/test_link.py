"""These need a server: PICKET_LINK=HOST:PORT python -m unittest discover tests"""

import math
import os
import subprocess
import sys
import unittest

from picket_link import Link, PicketError, Run
from picket_link.forms import EngineIntent

ADDRESS = os.environ["PICKET_LINK"]
FIELD = """
map: {draw: {size: [200, 200], buildings: [{x: 0, y: 0, width: 20, depth: 10}]}}
units:
  alpha: {side: blue, type: team, at: [0, -40]}
"""


class LinkTest(unittest.TestCase):
    def setUp(self) -> None:
        self.link = self.enterContext(Link(ADDRESS))

    def test_needs_only_the_standard_library(self) -> None:
        subprocess.run([sys.executable, "-S", "-c", "import picket_link"], check=True)

    def test_a_refusal_leaves_the_link_usable(self) -> None:
        with self.assertRaisesRegex(PicketError, "skil"):
            Run(self.link, text=FIELD, sets=["units.alpha.skil=elite"])
        with Run(self.link, text=FIELD, record=False) as run:
            run.take("alpha/2")
            with self.assertRaises(ValueError):
                run.lockstep({"who": "alpha/2", "go": {"x": math.nan, "y": 0}})
            self.assertEqual(run.lockstep(steps=3)["alpha/2"]["now"], 3)

    def test_a_raw_intent_moves_him_and_only_his_percept_comes_back(self) -> None:
        with Run(self.link, text=FIELD, record=False) as run:
            at = run.take("alpha/1")["alpha/1"]["at"]
            ahead = run.lockstep({"who": "alpha/1", "raw": {"toward": {"x": at["x"], "y": -10}, "speed": 1}}, steps=50)
            self.assertEqual(list(ahead), ["alpha/1"])
            self.assertAlmostEqual(ahead["alpha/1"]["at"]["y"] - at["y"], 5, delta=0.3)

    def test_minds_need_only_positions_and_sightings(self) -> None:
        with Run(self.link, text=FIELD) as run:
            places = [person["at"] for person in run.start_minds()]
            run.order("alpha", {"move": [0, 30]})
            intents: dict[int, EngineIntent] = {}
            for _ in range(900):
                reply = run.think([{"who": who, "at": at, "sees": [0, 1, 2, 3]} for who, at in enumerate(places)])
                intents |= {intent["who"]: intent for intent in reply.get("intents", [])}
                for who, intent in intents.items():
                    at, to = places[who], intent.get("toward", {"x": 0, "y": 0})
                    x, y = to["x"] - at["x"], to["y"] - at["y"]
                    share = min(intent.get("speed", 0) / 10 / (math.hypot(x, y) or 1), 1)
                    places[who] = at = {"x": at["x"] + share * x, "y": at["y"] + share * y}
                    self.assertFalse(abs(at["x"]) < 10 and abs(at["y"]) < 5, "he walked through the building")
            self.assertEqual(run.summary()["units"]["alpha"]["mission"], "done")
            self.assertTrue(all(math.hypot(at["x"], at["y"] - 30) < 15 for at in places), places)
            self.assertIn("move", run.explain("alpha/1", step=200))
            with self.assertRaisesRegex(PicketError, "gone back"):
                run.think([], time=1)
            with self.assertRaisesRegex(PicketError, "minds only"):
                run.step()
