# What this product relies on. `oriq generate` writes it once; to accept a change, remove the file
# and generate it again.
apiVersion: v3.1.0
kind: DataContract
id: oriq.silver.title_pairs
version: 1.0.0
status: active
schema:
  - name: title_pairs
    properties:
      - {name: point_id, physicalType: VARCHAR, required: true, primaryKey: true}
      - {name: record_key, physicalType: BIGINT, required: true, primaryKey: true}
      - {name: other_key, physicalType: BIGINT, required: true, primaryKey: true}
      - {name: match_method, physicalType: VARCHAR, required: true}
      - {name: match_score, physicalType: DOUBLE, required: true}
      - {name: match_reason, physicalType: VARCHAR, required: true}
      - {name: is_joined, physicalType: BOOLEAN, required: true}
