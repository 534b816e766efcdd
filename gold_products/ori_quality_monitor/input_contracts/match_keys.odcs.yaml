# What this product relies on. `oriq generate` writes it once; to accept a change, remove the file
# and generate it again.
apiVersion: v3.1.0
kind: DataContract
id: oriq.silver.match_keys
version: 1.1.0
status: active
schema:
  - name: match_keys
    properties:
      - {name: record_key, physicalType: BIGINT, required: true, primaryKey: true}
      - {name: snapshot_id, physicalType: VARCHAR, required: true}
      - {name: source, physicalType: VARCHAR, required: true}
      - {name: source_record_id, physicalType: VARCHAR, required: true}
      - {name: title_words, physicalType: VARCHAR}
      - {name: main_title_words, physicalType: VARCHAR}
      - {name: other_title_keys, physicalType: 'VARCHAR[]', required: true}
      - {name: publication_year, physicalType: INTEGER}
      - {name: publication_type, physicalType: VARCHAR}
      - {name: is_publication, physicalType: BOOLEAN, required: true}
      - {name: type_family, physicalType: VARCHAR}
      - {name: is_container, physicalType: BOOLEAN, required: true}
      - {name: dois, physicalType: 'VARCHAR[]', required: true}
      - {name: host_dois, physicalType: 'VARCHAR[]', required: true}
      - {name: identifiers, physicalType: 'VARCHAR[]', required: true}
      - {name: family_names, physicalType: 'VARCHAR[]', required: true}
      - {name: name_words, physicalType: VARCHAR}
      - {name: venue_words, physicalType: VARCHAR}
      - {name: volume, physicalType: VARCHAR}
      - {name: issue, physicalType: VARCHAR}
      - {name: first_page, physicalType: VARCHAR}
      - {name: block_keys, physicalType: 'UBIGINT[]', required: true}
