"""Projects made from BattleScribe's data."""

from rulebinder.extensions.battlescribe import shipped_profiles
from rules_py.extension import Command, Extension

extension = Extension(
    name="battlescribe",
    builds_on=("lists",),
    warnings=shipped_profiles.warnings,
    commands={
        "import": Command(
            "rulebinder.extensions.battlescribe.command", "make a project from BattleScribe data"
        )
    },
)
