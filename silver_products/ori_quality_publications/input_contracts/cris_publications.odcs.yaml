# What this product relies on. `oriq generate` writes it once; to accept a change, remove the file
# and generate it again.
apiVersion: v3.1.0
kind: DataContract
id: oriq.bronze.cris_publications
version: 1.1.0
status: active
schema:
  - name: cris_publications
    properties:
      - {name: snapshot_id, physicalType: VARCHAR, required: true, primaryKey: true}
      - {name: record_number, physicalType: BIGINT, required: true}
      - {name: record_id, physicalType: VARCHAR, required: true, primaryKey: true}
      - {name: format, physicalType: VARCHAR, required: true}
      - {name: absent_elements, physicalType: 'VARCHAR[]', required: true}
      - {name: unresolved_sets, physicalType: 'VARCHAR[]', required: true}
      - {name: entity, physicalType: VARCHAR}
      - {name: types, physicalType: 'VARCHAR[]', required: true}
      - {name: title, physicalType: VARCHAR}
      - {name: subtitle, physicalType: VARCHAR}
      - {name: other_titles, physicalType: 'VARCHAR[]', required: true}
      - {name: language, physicalType: VARCHAR}
      - {name: publication_date, physicalType: VARCHAR}
      - {name: dois, physicalType: 'VARCHAR[]', required: true}
      - {name: host_dois, physicalType: 'VARCHAR[]', required: true}
      - {name: handles, physicalType: 'VARCHAR[]', required: true}
      - {name: pmids, physicalType: 'VARCHAR[]', required: true}
      - {name: pmcids, physicalType: 'VARCHAR[]', required: true}
      - {name: urls, physicalType: 'VARCHAR[]', required: true}
      - {name: issns, physicalType: 'VARCHAR[]', required: true}
      - {name: access, physicalType: VARCHAR}
      - {name: venue, physicalType: VARCHAR}
      - {name: publisher, physicalType: VARCHAR}
      - {name: volume, physicalType: VARCHAR}
      - {name: issue, physicalType: VARCHAR}
      - {name: first_page, physicalType: VARCHAR}
      - {name: orcids, physicalType: 'VARCHAR[]', required: true}
      - {name: ror_ids, physicalType: 'VARCHAR[]', required: true}
      - {name: grant_dois, physicalType: 'VARCHAR[]', required: true}
      - {name: authors, physicalType: 'STRUCT(name VARCHAR, family_name VARCHAR, given_name VARCHAR, orcids VARCHAR[], has_unit BOOLEAN, ror_ids VARCHAR[], affiliations VARCHAR[], person_id VARCHAR, units VARCHAR[])[]', required: true}
      - {name: units, physicalType: 'VARCHAR[]', required: true}
      - {name: has_licence, physicalType: BOOLEAN, required: true}
      - {name: has_abstract, physicalType: BOOLEAN, required: true}
      - {name: has_references, physicalType: BOOLEAN, required: true}
      - {name: has_funder, physicalType: BOOLEAN, required: true}
