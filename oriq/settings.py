"""oriq.toml: the organisations that are followed, and their scope."""

from collections.abc import Iterable

import msgspec
import tomlkit
from tomlkit.exceptions import TOMLKitError

from oriq.errors import OriqError
from oriq.home import Home, write_whole
from oriq.ror_ids import require_ror_id

_INTRODUCTION = """\
# One table per organisation, named by its ROR id. Optional keys:
#   name, abbreviation, group   shown instead of those from ROR and the baseline
#   include = ["ROR", ...]      also count these, such as a university hospital
#   exclude = ["ROR", ...]      do not count these
"""


class Organisation(msgspec.Struct, forbid_unknown_fields=True):
    name: str | None = None
    abbreviation: str | None = None
    group: str | None = None
    include: list[str] = []
    exclude: list[str] = []


class Settings(msgspec.Struct, forbid_unknown_fields=True):
    organisations: dict[str, Organisation] = {}


def load_settings(home: Home) -> Settings:
    try:
        written = msgspec.convert(_document(home).unwrap(), Settings)
    except msgspec.ValidationError as error:
        raise OriqError(f"{home.settings}: {error}") from error

    where = str(home.settings)
    settings = Settings()
    for key, organisation in written.organisations.items():
        ror_id = require_ror_id(key, where)
        if ror_id in settings.organisations:
            raise OriqError(f"{where}: {ror_id} is listed twice.")
        organisation.include = [require_ror_id(text, where) for text in organisation.include]
        organisation.exclude = [require_ror_id(text, where) for text in organisation.exclude]
        if clashes := {ror_id, *organisation.include} & set(organisation.exclude):
            raise OriqError(f"{where}: {ror_id} both counts and excludes {min(clashes)}.")
        settings.organisations[ror_id] = organisation
    return settings


def follow(home: Home, ror_ids: Iterable[str]) -> None:
    """Add organisations, and leave the rest of the file as its owner wrote it."""
    followed = load_settings(home).organisations
    new_ids = [ror_id for ror_id in ror_ids if ror_id not in followed]
    if not new_ids:
        return
    document = _document(home)
    organisations = document.setdefault("organisations", tomlkit.table(is_super_table=True))
    for ror_id in new_ids:
        organisations[ror_id] = {}
    write_whole(home.settings, tomlkit.dumps(document).encode())


def _document(home: Home) -> tomlkit.TOMLDocument:
    if not home.settings.exists():
        return tomlkit.parse(_INTRODUCTION)
    try:
        return tomlkit.parse(home.settings.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError as error:
        raise OriqError(f"{home.settings}: not UTF-8 text. Save it as UTF-8.") from error
    except TOMLKitError as error:
        raise OriqError(f"{home.settings}: {error}") from error
