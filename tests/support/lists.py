"""Reading and marking exported lists, as a steward does."""

import csv


def read_list(path):
    with path.open(encoding="utf-8-sig", newline="") as saved:
        return list(csv.DictReader(saved))


def exported(folder, name):
    (path,) = folder.glob(f"*-{name}-all-types-all-years.csv")
    return read_list(path)


def save_marked(path, rows, decision):
    with path.open("w", encoding="utf-8-sig", newline="") as saved:
        writer = csv.DictWriter(saved, list(rows[0]))
        writer.writeheader()
        writer.writerows(row | {"decision": decision} for row in rows)
    return path
