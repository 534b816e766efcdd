# What this product relies on. `oriq generate` writes it once; to accept a change, remove the file
# and generate it again.
apiVersion: v3.1.0
kind: DataContract
id: oriq.silver.cost_snapshots
version: 1.0.0
status: active
schema:
  - name: cost_snapshots
    properties:
      - {name: organisation_ror_id, physicalType: VARCHAR, required: true, primaryKey: true}
      - {name: snapshot_id, physicalType: VARCHAR, required: true}
      - {name: snapshot_date, physicalType: DATE, required: true}
