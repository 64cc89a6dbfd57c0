"""A client of Picket's control API. It needs only the standard library; picket_link.gym also needs Gymnasium."""

from .link import Link, PicketError
from .run import Run

__all__ = ["Link", "PicketError", "Run"]
