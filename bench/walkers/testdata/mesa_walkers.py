"""Time WALKERS Mesa agents for SECONDS steps; print the updates, their CPU seconds and those of the set-up."""

import sys
import time

from mesa import Agent, Model
from mesa.space import ContinuousSpace

CORNERS, BLOCK, PACE = 40, 100.0, 1.4
SIDE = (CORNERS - 1) * BLOCK


class Walker(Agent):
    """Walks a grid of streets, and takes a random one at each corner."""

    def __init__(self, model: Model, space: ContinuousSpace) -> None:
        super().__init__(model)
        self.space = space
        self.corner = (BLOCK * self.random.randrange(CORNERS), BLOCK * self.random.randrange(CORNERS))
        self.left = self.random.uniform(0, BLOCK)
        self.turn()
        space.place_agent(self, self.position())

    def turn(self) -> None:
        x, y = self.corner
        ways = [
            (dx, dy)
            for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1))
            if 0 <= x + dx * BLOCK <= SIDE and 0 <= y + dy * BLOCK <= SIDE
        ]
        self.dx, self.dy = self.random.choice(ways)
        self.corner = (x + self.dx * BLOCK, y + self.dy * BLOCK)

    def position(self) -> tuple[float, float]:
        return self.corner[0] - self.dx * self.left, self.corner[1] - self.dy * self.left

    def step(self) -> None:
        self.left -= PACE
        if self.left < 0:
            self.left += BLOCK
            self.turn()
        self.space.move_agent(self, self.position())


def main(walkers: int, seconds: int) -> None:
    model = Model(seed=1)
    Walker.create_agents(model, walkers, ContinuousSpace(SIDE + 1, SIDE + 1, torus=False))
    set_up, updates = time.process_time(), 0
    for _ in range(seconds):
        model.agents.do("step")
        updates += len([walker.pos for walker in model.agents])
    print(updates, time.process_time() - set_up, set_up)


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]))
