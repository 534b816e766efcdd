"""The Dutch endpoints file, which names each organisation by its id in OpenAIRE."""

from collections import Counter, defaultdict
from pathlib import Path

from oriq.addresses import require_address
from oriq.errors import OriqError
from oriq.harvest.client import BadReplyError, Client, Reply, Request
from oriq.harvest.json_services import decoded_json
from oriq.sources.reading import UnreadableError
from oriq.sources.spreadsheets import Cells, header_key, read_table


def read_endpoints(path: Path) -> tuple[dict[str, str], list[str]] | None:
    """Each organisation's best endpoint, and notes on those left out. None for another file."""

    def is_header(cells: Cells) -> bool:
        return {"openaireorgid", "oaiendpoint"} <= set(map(header_key, cells))

    with path.open("rb") as stream:
        try:
            header, lines = read_table(stream, is_header, "")
        except UnreadableError:
            return None
        try:
            rows = [
                (n, dict(zip(map(header_key, header), cells, strict=True))) for n, cells in lines
            ]
        except UnreadableError as error:
            raise OriqError(f"{path}: {error}") from error

    candidates, notes = defaultdict(list), []
    for number, row in rows:
        kind = row.get("type", "CRIS").lower()
        # Data repositories and journals are not a list of the organisation's publications.
        if (
            row["oaiendpoint"]
            and row["openaireorgid"]
            and ("cris" in kind or "institutional" in kind)
        ):
            try:
                address = require_address(row["oaiendpoint"], f"{path}, row {number}")
            except OriqError as error:
                notes.append(str(error))
                continue
            is_down = row.get("oaistatus", "").lower() == "error"
            has_cerif = "cerif" in row.get("metadataprefixesdetected", "").lower()
            rank = ("cris" not in kind, is_down, not has_cerif, number)
            candidates[row["openaireorgid"]].append((rank, address))

    best = {key: min(options)[1] for key, options in candidates.items()}
    shared = sorted(address for address, count in Counter(best.values()).items() if count > 1)
    notes += [
        f"{address} serves several organisations, so it is left out. "
        "Give it to one with `oriq follow ROR --cris URL`."
        for address in shared
    ]
    return {key: address for key, address in best.items() if address not in shared}, notes


def find_openaire_id(client: Client, ror_id: str, endpoints: dict[str, str]) -> str:
    """Empty where OpenAIRE does not know the organisation."""

    def read(reply: Reply) -> list[str]:
        document = decoded_json(reply)
        if "header" not in document:
            raise BadReplyError(f"no page of results: {reply}")
        return [
            str(entry.get("id"))
            for entry in document.get("results") or []
            if any(str(pid.get("value")).endswith(ror_id) for pid in entry.get("pids") or [])
        ]

    found = client.get(Request("/organizations", {"pid": f"https://ror.org/{ror_id}"}), read)
    return min(found, key=lambda key: (key not in endpoints, "openorgs" not in key), default="")
