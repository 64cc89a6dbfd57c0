"""Usage: lockstep.py HOST:PORT SCENARIO STEPS. Prints the seconds that they took, those of CPU, and how far east the soldier got."""

import sys
import time

from picket_link import Link, Run

with Link(sys.argv[1]) as link, Run(link, text=sys.argv[2], record=False) as run:
    run.take("solo/1")
    farthest, began, cpu = 0.0, time.perf_counter(), time.process_time()
    for step in range(int(sys.argv[3])):
        percepts = run.lockstep({"who": "solo/1", "go": {"x": 40 - 80 * (step // 600 % 2), "y": 0}})
        farthest = max(farthest, percepts["solo/1"]["at"]["x"])
    print(time.perf_counter() - began, time.process_time() - cpu, farthest)
