"""Where the contracts, dbt products and dashboard are, in a checkout or in a wheel."""

import hashlib
import sys
from collections.abc import Iterable
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE if (PACKAGE / "dbt_project.yml").exists() else PACKAGE.parent


def expose_dashboard() -> None:
    """In a wheel the dashboard lies inside `oriq`. Only this process knows it by its own name."""
    sys.path.append(str(ROOT))


def fingerprint(folders: Iterable[Path]) -> str:
    """A short hash that changes whenever code or contracts in these folders do."""
    digest = hashlib.sha256()
    for folder in folders:
        for path in sorted(folder.rglob("*")):
            if path.suffix in {".py", ".sql", ".yml", ".yaml", ".csv"}:
                digest.update(path.relative_to(folder).as_posix().encode())
                digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
