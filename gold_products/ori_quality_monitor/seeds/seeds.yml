seeds:
  - name: completeness_fields
    description: The fields that Completeness measures, and which of them Enrichment proposes.
  - name: accuracy_fields
    description: The fields that Accuracy compares, and what a conflict is.
  - name: datacite_prefixes
    description: Common DOI prefixes that are registered at DataCite, and so never in Crossref.
    config:
      column_types: {prefix: varchar}
