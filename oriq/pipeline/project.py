"""A copy of the dbt projects in the home, with the files that are generated for it."""

import os
import shutil
from pathlib import Path

import duckdb
import yaml

from oriq.errors import OriqError
from oriq.governance.contracts import LAYERS
from oriq.governance.generated import dbt_files
from oriq.governance.mesh import Mesh
from oriq.home import Home
from oriq.lake import OFFLINE, Catalogue
from oriq.layout import fingerprint
from oriq.staging.parsed import readers_fingerprint

_PRODUCT_FOLDERS = [f"{layer}_products" for layer in LAYERS]
DEFAULT_MEMORY_LIMIT = "3GB"
MODEL_SETTINGS = {
    "preserve_insertion_order": False,
    # Joins run as written. DuckDB may otherwise join two record tables on the point alone.
    "disabled_optimizers": "join_order",
}


def rules_fingerprint(root: Path) -> str:
    """Changes with anything in a release that can change a figure."""
    folders = [root / name for name in ("contracts", "macros", *_PRODUCT_FOLDERS)]
    # Keys that the lake keeps come from DuckDB's hash, which may differ between its versions.
    return f"{fingerprint(folders)}-{readers_fingerprint()}-{duckdb.__version__}"


def prepare_project(home: Home, rules: str, mesh: Mesh) -> Path:
    """The copy is kept while the rules stay the same, so that dbt need not parse it again."""
    root, project = mesh.root, home.cache / "dbt"
    stamp = project / "rules.txt"
    if stamp.exists() and stamp.read_text("utf-8") == f"{rules} {project}":
        return project

    shutil.rmtree(project, ignore_errors=True)
    _copy_folder(root / "macros", project / "macros")
    for name in ("dbt_project.yml", "packages.yml"):
        shutil.copyfile(root / name, project / name)
    # What `dbt deps` would do, without its links and its own start-up time.
    for package in yaml.safe_load((root / "packages.yml").read_bytes())["packages"]:
        product = root / package["local"]
        _copy_folder(product, project / "dbt_packages" / product.name)
    for name, contract in mesh.contracts.items():
        if name not in mesh.models:
            raise OriqError(
                f"{contract.path}: {contract.product_folder} has no output port {name}."
            )
    # Afresh, so that a build follows the contracts even where the checkout's copies are stale.
    for path, content in dbt_files(mesh).items():
        project.joinpath("dbt_packages", *path.relative_to(root).parts[1:]).write_text(
            content, "utf-8"
        )
    stamp.write_text(f"{rules} {project}", "utf-8")
    return project


def write_profile(home: Home, project: Path, scratch: Path, catalogue: Catalogue) -> None:
    output = {
        "type": "duckdb",
        "path": str(scratch),
        # With more, DuckLake loses commits. DuckDB still uses every core for each model.
        "threads": 1,
        "config_options": OFFLINE
        | MODEL_SETTINGS
        | {"memory_limit": os.environ.get("ORIQ_MEMORY_LIMIT", DEFAULT_MEMORY_LIMIT)},
        # DuckDB would draw it in a notebook, or wherever Python has no main file.
        "settings": {"enable_progress_bar": False},
        "plugins": [{"module": "oriq.pipeline.dbt_plugin", "config": {"home": str(home.path)}}],
        "attach": [
            {"path": f"ducklake:{catalogue.place}", "alias": "lake", "options": catalogue.options}
        ],
    }
    profile = {"oriq": {"target": "home", "outputs": {"home": output}}}
    (project / "profiles.yml").write_text(yaml.safe_dump(profile), "utf-8")


def _copy_folder(source: Path, target: Path) -> None:
    # Not copytree, which would carry over the read-only folders of a system-wide install.
    for path in source.rglob("*"):
        if path.is_file():
            copy = target / path.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
