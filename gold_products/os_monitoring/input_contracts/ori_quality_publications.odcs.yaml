# What this product relies on. `oriq generate` writes it once; to accept a change, remove the file
# and generate it again.
apiVersion: v3.1.0
kind: DataContract
id: oriq.silver.ori_quality_publications
version: 1.1.0
status: active
schema:
  - name: ori_quality_publications
    properties:
      - {name: snapshot_id, physicalType: VARCHAR, required: true, primaryKey: true}
      - {name: snapshot_date, physicalType: DATE, required: true}
      - {name: source, physicalType: VARCHAR, required: true}
      - {name: source_record_id, physicalType: VARCHAR, required: true, primaryKey: true}
      - {name: source_url, physicalType: VARCHAR}
      - {name: organisation_ror_id, physicalType: VARCHAR, required: true, primaryKey: true}
      - {name: record_key, physicalType: BIGINT, required: true}
      - {name: match_cluster_id, physicalType: VARCHAR, required: true}
      - {name: match_method, physicalType: VARCHAR, required: true}
      - {name: match_score, physicalType: DOUBLE}
      - {name: match_reason, physicalType: VARCHAR}
      - {name: attribution_method, physicalType: VARCHAR, required: true}
      - {name: publication_type, physicalType: VARCHAR, required: true}
      - {name: publication_year, physicalType: INTEGER}
      - {name: title, physicalType: VARCHAR}
      - {name: doi, physicalType: VARCHAR}
      - {name: point_id, physicalType: VARCHAR, required: true}
