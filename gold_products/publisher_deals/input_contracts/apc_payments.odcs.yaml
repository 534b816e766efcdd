# What this product relies on. `oriq generate` writes it once; to accept a change, remove the file
# and generate it again.
apiVersion: v3.1.0
kind: DataContract
id: oriq.silver.apc_payments
version: 1.0.0
status: active
schema:
  - name: apc_payments
    properties:
      - {name: organisation_ror_id, physicalType: VARCHAR, required: true, primaryKey: true}
      - {name: record_number, physicalType: BIGINT, required: true, primaryKey: true}
      - {name: doi, physicalType: VARCHAR}
      - {name: payment_year, physicalType: INTEGER, required: true}
      - {name: euro, physicalType: 'DECIMAL(18,4)'}
      - {name: is_hybrid, physicalType: BOOLEAN}
      - {name: publisher, physicalType: VARCHAR}
      - {name: title, physicalType: VARCHAR}
