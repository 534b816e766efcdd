# What this product relies on. `oriq generate` writes it once; to accept a change, remove the file
# and generate it again.
apiVersion: v3.1.0
kind: DataContract
id: oriq.bronze.openapc_payments
version: 1.0.0
status: active
schema:
  - name: openapc_payments
    properties:
      - {name: snapshot_id, physicalType: VARCHAR, required: true, primaryKey: true}
      - {name: record_number, physicalType: BIGINT, required: true, primaryKey: true}
      - {name: is_query_hit, physicalType: BOOLEAN, required: true}
      - {name: institution, physicalType: VARCHAR, required: true}
      - {name: ror_id, physicalType: VARCHAR}
      - {name: period, physicalType: INTEGER, required: true}
      - {name: doi, physicalType: VARCHAR}
      - {name: euro, physicalType: 'DECIMAL(18,4)'}
      - {name: is_hybrid, physicalType: BOOLEAN}
      - {name: publisher, physicalType: VARCHAR}
      - {name: title, physicalType: VARCHAR}
