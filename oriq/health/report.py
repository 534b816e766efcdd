"""Each product's health today, and what deserves an alert."""

import datetime as dt
from dataclasses import dataclass

from oriq.governance.mesh import Mesh
from oriq.governance.products import Product
from oriq.harvest.outcomes import Outcomes
from oriq.home import Home
from oriq.lake import current_publication
from oriq.pipeline.runs import ProductRun, Run, load_runs, success_share

SCORE_PARTS = ("freshness", "quality", "stability", "consumers")


@dataclass(frozen=True)
class ProductHealth:
    product: Product
    # In the last build that ended, and in the one that made the current publication.
    last: ProductRun | None
    published: ProductRun | None
    # In days: that of its oldest current snapshot, and the least that a contract allows.
    age: int | None
    allowed_age: int | None
    success_share: float | None
    # From 0 to 100. Empty for a product without data.
    scores: dict[str, int]

    @property
    def score(self) -> int | None:
        return round(sum(self.scores.values()) / len(self.scores)) if self.scores else None

    @property
    def alerts(self) -> list[str]:
        found = [*self.published.anomalies, *self.published.shortfalls] if self.published else []
        if self.age is not None and self.allowed_age is not None and self.age > self.allowed_age:
            found.append(
                f"{self.product.name}: its oldest current snapshot is {self.age:,} days old, "
                f"and at most {self.allowed_age} are promised."
            )
        return found


@dataclass(frozen=True)
class Health:
    runs: list[Run]
    is_building: bool
    products: list[ProductHealth]
    alerts: list[str]

    def outcome_of(self, run: Run) -> str:
        if run.outcome != "started":
            return run.outcome
        return "running" if self.is_building and run is self.runs[-1] else "interrupted"


def assess(home: Home, mesh: Mesh, today: dt.date | None = None) -> Health:
    runs = load_runs(home)
    is_building = bool(runs) and runs[-1].outcome == "started" and home.is_locked("build")
    ended = runs[:-1] if is_building else runs
    current = current_publication(home)
    # After a rollback, that is not the last one that published.
    shown = next((run for run in runs if current and str(run.publication) == current.stem), None)
    products = [
        _assess(product, mesh, ended, shown, today or dt.date.today())
        for product in mesh.products.values()
    ]

    alerts = []
    if current is None:
        alerts.append("Nothing is published.")
    elif not any(product.published for product in products):
        alerts.append("No run has measured the products yet. Run `oriq build --full`.")
    if ended and ended[-1].outcome != "published":
        cause = next(iter(ended[-1].failures), "it was interrupted").partition("\n")[0]
        alerts.append(f"The last build failed: {cause}")
    harvests = Outcomes(home)
    alerts += [
        f"The last harvest of {one.source} for {one.key} gave no snapshot: "
        f"{one.message or 'it was interrupted.'}"
        for one in harvests.latest.values()
        if one.status != "staged" and not harvests.is_running(one)
    ]
    return Health(
        runs,
        is_building,
        products,
        alerts + [one for product in products for one in product.alerts],
    )


def _assess(
    product: Product, mesh: Mesh, runs: list[Run], shown: Run | None, today: dt.date
) -> ProductHealth:
    own = [run.products[product.name] for run in runs if product.name in run.products]
    last = own[-1] if own else None
    published = shown.products.get(product.name) if shown else None
    contracts = mesh.outputs_of(product.name)
    allowed = min(
        (level.value for one in contracts for level in one.promised("freshness")), default=None
    )
    oldest = published.oldest_fact_date if published else None
    age = (today - oldest).days if oldest else None
    share = success_share(product.name, runs)

    scores: dict[str, int] = {}
    if last and published and age is not None and share is not None:
        broken = len(published.anomalies + published.shortfalls)
        levels = sum(
            len(one.promised("completeness") + one.promised("rowCountChange")) for one in contracts
        )
        read = [one for one in contracts if any(mesh.consumers_of(one.table.name))]
        parts = (
            # Full within the promise, and nothing at twice that.
            min(1, max(0, 2 - age / allowed)) if allowed else 1,
            0 if last.tests_failed else 1 - broken / max(levels, broken, 1),
            share,
            len(read) / max(len(contracts), 1),
        )
        scores = {name: round(100 * part) for name, part in zip(SCORE_PARTS, parts, strict=True)}
    return ProductHealth(product, last, published, age, allowed, share, scores)
