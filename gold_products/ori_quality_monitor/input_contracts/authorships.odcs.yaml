# What this product relies on. `oriq generate` writes it once; to accept a change, remove the file
# and generate it again.
apiVersion: v3.1.0
kind: DataContract
id: oriq.silver.authorships
version: 1.1.0
status: active
schema:
  - name: authorships
    properties:
      - {name: record_key, physicalType: BIGINT, required: true, primaryKey: true}
      - {name: author_position, physicalType: INTEGER, required: true, primaryKey: true}
      - {name: snapshot_id, physicalType: VARCHAR, required: true}
      - {name: author_name, physicalType: VARCHAR, required: true}
      - {name: name_tokens, physicalType: 'VARCHAR[]', required: true}
      - {name: family_tokens, physicalType: 'VARCHAR[]', required: true}
      - {name: given_key, physicalType: VARCHAR}
      - {name: orcid, physicalType: VARCHAR}
      - {name: orcid_doubt, physicalType: VARCHAR}
      - {name: ror_ids, physicalType: 'VARCHAR[]', required: true}
      - {name: has_cris_unit, physicalType: BOOLEAN, required: true}
      - {name: person_id, physicalType: VARCHAR}
      - {name: affiliations, physicalType: 'VARCHAR[]', required: true}
      - {name: units, physicalType: 'VARCHAR[]', required: true}
