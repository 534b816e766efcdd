packages:
  - local: bronze_products/cris
  - local: bronze_products/crossref
  - local: bronze_products/nl_orgs
  - local: bronze_products/openaire
  - local: bronze_products/openalex
  - local: bronze_products/ror
  - local: silver_products/ori_quality_publications
  - local: gold_products/ori_quality_monitor
