apiVersion: v3.1.0
kind: DataContract
id: oriq.silver.cost_snapshots
name: cost_snapshots
version: 1.0.0
status: active
dataProduct: publication_costs
description:
  purpose: Which organisations have an OpenAPC snapshot, and of when?
slaProperties:
  - {property: freshness, value: 400, unit: d}
schema:
  - name: cost_snapshots
    description: One row per organisation with one, and its latest. Bronze keeps the earlier ones.
    properties:
      - name: organisation_ror_id
        description: Bare ROR id of the organisation.
        logicalType: string
        physicalType: VARCHAR
        required: true
        primaryKey: true
      - name: snapshot_id
        description: The staged snapshot.
        logicalType: string
        physicalType: VARCHAR
        required: true
      - name: snapshot_date
        description: The day on which OpenAPC was read.
        logicalType: date
        physicalType: DATE
        required: true
