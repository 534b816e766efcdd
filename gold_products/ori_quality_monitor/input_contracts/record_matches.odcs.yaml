# What this product relies on. `oriq generate` writes it once; to accept a change, remove the file
# and generate it again.
apiVersion: v3.1.0
kind: DataContract
id: oriq.silver.record_matches
version: 1.0.0
status: active
schema:
  - name: record_matches
    properties:
      - {name: point_id, physicalType: VARCHAR, required: true, primaryKey: true}
      - {name: organisation_ror_id, physicalType: VARCHAR, required: true}
      - {name: record_key, physicalType: BIGINT, required: true, primaryKey: true}
      - {name: snapshot_id, physicalType: VARCHAR, required: true}
      - {name: source, physicalType: VARCHAR, required: true}
      - {name: match_cluster_id, physicalType: VARCHAR, required: true, primaryKey: true}
      - {name: match_method, physicalType: VARCHAR, required: true}
      - {name: match_score, physicalType: DOUBLE}
      - {name: match_reason, physicalType: VARCHAR}
      - {name: attribution_method, physicalType: VARCHAR, required: true}
      - {name: is_main_work, physicalType: BOOLEAN, required: true}
      - {name: is_publication_work, physicalType: BOOLEAN, required: true}
      - {name: work_doi, physicalType: VARCHAR}
      - {name: doi, physicalType: VARCHAR}
      - {name: foreign_dois, physicalType: 'STRUCT(doi VARCHAR, fault VARCHAR)[]', required: true}
      - {name: decision_group, physicalType: BIGINT, required: true}
      - {name: identifier_group, physicalType: BIGINT, required: true}
