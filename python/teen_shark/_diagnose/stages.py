"""The five stages of a solution, which the checklist lists. A fault's *kind* is the stage that it is in."""

from typing import Literal, get_args

Kind = Literal["setup", "fish_move", "shark_move", "restore", "score"]
KINDS: tuple[Kind, ...] = get_args(Kind)
StageStatus = Literal["right", "wrong", "missing", "unseen"]
