"""A contract as a source's producer would supply it."""

_CONTRACT = """
apiVersion: v3.1.0
kind: DataContract
id: c1
name: Synthetic C1
version: 0.1.0
status: draft
schema:
  - name: publications
    properties:
      - {name: record_id, logicalType: string, required: true}
    quality:
      - {type: sql, description: The rule., query: "QUERY", mustBe: 0}
"""


def producers_contract(folder, query):
    path = folder / "c1.yaml"
    path.write_text(_CONTRACT.replace("QUERY", query))
    return path
