# What this product relies on. `oriq generate` writes it once; to accept a change, remove the file
# and generate it again.
apiVersion: v3.1.0
kind: DataContract
id: oriq.bronze.nl_orgs_organisations
version: 1.0.0
status: active
schema:
  - name: nl_orgs_organisations
    properties:
      - {name: snapshot_id, physicalType: VARCHAR, required: true, primaryKey: true}
      - {name: record_number, physicalType: BIGINT, required: true}
      - {name: ror_id, physicalType: VARCHAR, required: true, primaryKey: true}
      - {name: name, physicalType: VARCHAR}
      - {name: acronym, physicalType: VARCHAR}
      - {name: main_grouping, physicalType: VARCHAR}
