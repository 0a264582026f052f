"""Builds many edited versions of a C or C++ program."""

from ..syntax.combined_build import CombinedBuild


class NativeVariants(CombinedBuild):
    CHOICES = "teen_shark_choices"
    CONDITION = "!!({})"
    USE_FUEL = "teen_shark_use_fuel();"
