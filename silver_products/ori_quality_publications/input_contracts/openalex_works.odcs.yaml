# What this product relies on. `oriq generate` writes it once; to accept a change, remove the file
# and generate it again.
apiVersion: v3.1.0
kind: DataContract
id: oriq.bronze.openalex_works
version: 1.1.0
status: active
schema:
  - name: openalex_works
    properties:
      - {name: snapshot_id, physicalType: VARCHAR, required: true, primaryKey: true}
      - {name: record_number, physicalType: BIGINT, required: true}
      - {name: work_id, physicalType: VARCHAR, required: true, primaryKey: true}
      - {name: is_query_hit, physicalType: BOOLEAN, required: true}
      - {name: doi, physicalType: VARCHAR}
      - {name: pmid, physicalType: VARCHAR}
      - {name: pmcid, physicalType: VARCHAR}
      - {name: title, physicalType: VARCHAR}
      - {name: publication_year, physicalType: BIGINT}
      - {name: language, physicalType: VARCHAR}
      - {name: type, physicalType: VARCHAR}
      - {name: registered_type, physicalType: VARCHAR}
      - {name: venue_type, physicalType: VARCHAR}
      - {name: venue, physicalType: VARCHAR}
      - {name: publisher, physicalType: VARCHAR}
      - {name: volume, physicalType: VARCHAR}
      - {name: issue, physicalType: VARCHAR}
      - {name: first_page, physicalType: VARCHAR}
      - {name: issns, physicalType: 'VARCHAR[]', required: true}
      - {name: oa_status, physicalType: VARCHAR}
      - {name: landing_page_urls, physicalType: 'VARCHAR[]', required: true}
      - {name: award_ids, physicalType: 'VARCHAR[]', required: true}
      - {name: doi_agency, physicalType: VARCHAR}
      - {name: indexed_in, physicalType: 'VARCHAR[]', required: true}
      - {name: is_authors_truncated, physicalType: BOOLEAN, required: true}
      - {name: has_awards_field, physicalType: BOOLEAN, required: true}
      - {name: has_corresponding_field, physicalType: BOOLEAN, required: true}
      - {name: authors, physicalType: 'STRUCT(name VARCHAR, author_id VARCHAR, raw_orcid VARCHAR, profile_orcid VARCHAR, is_corresponding BOOLEAN, ror_ids VARCHAR[], affiliations VARCHAR[])[]', required: true}
      - {name: licences, physicalType: 'VARCHAR[]', required: true}
      - {name: has_abstract, physicalType: BOOLEAN}
      - {name: has_references, physicalType: BOOLEAN}
      - {name: has_funder, physicalType: BOOLEAN}
