"""Lets stored reports open: their pickles name the module `teen_shark._explain.diagnosis`."""

import sys

from ._diagnose import diagnosis

sys.modules[f"{__name__}.diagnosis"] = diagnosis
