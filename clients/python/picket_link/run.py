"""The methods that concern one run."""

from collections.abc import Sequence
from typing import Any, Self

from .forms import Direction, EnginePercept, Percept, Person, Reply
from .link import Link


class Run:
    """A live run on the server. Close it, since a server holds only so many."""

    def __init__(
        self,
        link: Link,
        *,
        text: str | None = None,
        file: str | None = None,
        example: str | None = None,
        sets: Sequence[str] = (),
        seed: int | None = None,
        record: bool = True,
    ) -> None:
        """Load a scenario from its text, a file in the served folder or a built-in example."""
        self.link = link
        loaded = link.call("load", text=text, file=file, example=example, sets=list(sets), seed=seed, record=record)
        self.id: str = loaded["run"]
        self.done = False

    def call(self, method: str, /, **params: Any) -> Any:
        """Call any method that takes a run."""
        result = self.link.call(method, run=self.id, **params)
        if isinstance(result, dict):
            self.done = result.get("done", self.done)
        return result

    def reset(self, seed: int | None = None) -> None:
        """Start again. Those who were taken over still are."""
        self.call("reset", seed=seed)

    def step(self, steps: int = 1) -> None:
        """Advance by tenths of a second."""
        self.call("step", steps=steps)

    def order(self, unit: str, mission: str | dict[str, Any]) -> None:
        """Give a mission, written as in a scenario."""
        self.call("order", unit=unit, mission=mission)

    def summary(self) -> dict[str, Any]:
        """Return what `picket run --json` prints."""
        return dict(self.call("query", what=["summary"])["summary"])

    def explain(self, who: str, step: int | None = None, why_not: str | None = None) -> str:
        """Say what someone believed, weighed and chose. The run must be recorded."""
        return str(self.call("explain", who=who, step=step, why_not=why_not)["text"])

    def take(self, *people: str) -> dict[str, Percept]:
        """Take over people or units, and return the percepts of all who are held, by name."""
        return _by_name(self.call("take", people=people))

    def release(self, *people: str) -> None:
        """Give people back to their own minds: by default, all."""
        self.call("release", people=people)

    def lockstep(self, *intents: Direction, steps: int = 1) -> dict[str, Percept]:
        """Send intents, advance the run and return percepts."""
        return _by_name(self.call("lockstep", intents=intents, steps=steps))

    def act(self, *intents: Direction) -> dict[str, Percept]:
        """Send intents and return percepts, without touching the clock."""
        return _by_name(self.call("act", intents=intents))

    def start_minds(self, *, fire: bool = False, hearing: bool = False, messages: bool = False) -> list[Person]:
        """Make the run supply minds only, to an engine that has these duties. Return everyone, by id."""
        return list(self.call("minds.start", duties={"fire": fire, "hearing": hearing, "messages": messages})["people"])

    def think(
        self,
        percepts: Sequence[EnginePercept],
        *,
        time: float | None = None,
        shots: Sequence[dict[str, Any]] = (),
        blasts: Sequence[dict[str, Any]] = (),
    ) -> Reply:
        """Send the engine's news, and return what the minds ask of it."""
        reply: Reply = self.call("minds.think", percepts=percepts, time=time, shots=shots, blasts=blasts)
        return reply

    def close(self) -> None:
        """Finish the recording, if there is one, and forget the run."""
        self.call("close")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _by_name(result: Any) -> dict[str, Percept]:
    return {held["who"]: held["percept"] for held in result["percepts"]}
