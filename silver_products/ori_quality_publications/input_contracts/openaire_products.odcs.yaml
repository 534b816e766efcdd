# What this product relies on. `oriq generate` writes it once; to accept a change, remove the file
# and generate it again.
apiVersion: v3.1.0
kind: DataContract
id: oriq.bronze.openaire_products
version: 1.1.0
status: active
schema:
  - name: openaire_products
    properties:
      - {name: snapshot_id, physicalType: VARCHAR, required: true, primaryKey: true}
      - {name: record_number, physicalType: BIGINT, required: true}
      - {name: product_id, physicalType: VARCHAR, required: true, primaryKey: true}
      - {name: is_query_hit, physicalType: BOOLEAN, required: true}
      - {name: type, physicalType: VARCHAR}
      - {name: instance_types, physicalType: 'VARCHAR[]', required: true}
      - {name: title, physicalType: VARCHAR}
      - {name: subtitle, physicalType: VARCHAR}
      - {name: publication_date, physicalType: VARCHAR}
      - {name: language, physicalType: VARCHAR}
      - {name: venue, physicalType: VARCHAR}
      - {name: publisher, physicalType: VARCHAR}
      - {name: volume, physicalType: VARCHAR}
      - {name: issue, physicalType: VARCHAR}
      - {name: first_page, physicalType: VARCHAR}
      - {name: issns, physicalType: 'VARCHAR[]', required: true}
      - {name: pids, physicalType: 'STRUCT(scheme VARCHAR, value VARCHAR)[]', required: true}
      - {name: alternate_ids, physicalType: 'STRUCT(scheme VARCHAR, value VARCHAR)[]', required: true}
      - {name: urls, physicalType: 'VARCHAR[]', required: true}
      - {name: access_right, physicalType: VARCHAR}
      - {name: open_access_color, physicalType: VARCHAR}
      - {name: is_green, physicalType: BOOLEAN}
      - {name: ror_ids, physicalType: 'VARCHAR[]', required: true}
      - {name: project_dois, physicalType: 'VARCHAR[]', required: true}
      - {name: has_affiliations_field, physicalType: BOOLEAN, required: true}
      - {name: has_project_pids_field, physicalType: BOOLEAN, required: true}
      - {name: authors, physicalType: 'STRUCT(name VARCHAR, family_name VARCHAR, given_name VARCHAR, orcid VARCHAR, orcid_scheme VARCHAR, orcid_provenance VARCHAR)[]', required: true}
      - {name: licences, physicalType: 'VARCHAR[]', required: true}
      - {name: has_abstract, physicalType: BOOLEAN, required: true}
      - {name: has_project, physicalType: BOOLEAN}
