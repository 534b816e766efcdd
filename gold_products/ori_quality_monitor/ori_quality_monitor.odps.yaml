apiVersion: v1.0.0
kind: DataProduct
id: oriq.ori_quality_monitor
name: ori_quality_monitor
version: 1.0.0
status: active
domain: open-research-information
description:
  purpose: 'A table per dashboard widget: coverage, completeness, enrichment and accuracy.'
tags: [gold]
team:
  name: oriq maintainers
inputPorts:
  - name: authorships
    version: 1.0.0
    contractId: oriq.silver.authorships
  - name: doi_lookups
    version: 1.0.0
    contractId: oriq.silver.doi_lookups
  - name: followed_organisations
    version: 1.0.0
    contractId: oriq.silver.followed_organisations
  - name: record_matches
    version: 1.0.0
    contractId: oriq.silver.record_matches
  - name: snapshots
    version: 1.0.0
    contractId: oriq.silver.snapshots
  - name: source_records
    version: 1.0.0
    contractId: oriq.silver.source_records
  - name: timeline_points
    version: 1.0.0
    contractId: oriq.silver.timeline_points
  - name: title_pairs
    version: 1.0.0
    contractId: oriq.silver.title_pairs
outputPorts:
  - name: accuracy_agreement
    version: 1.0.0
    contractId: oriq.gold.accuracy_agreement
  - name: accuracy_conflict_records
    version: 1.0.0
    contractId: oriq.gold.accuracy_conflict_records
  - name: accuracy_timeline
    version: 1.0.0
    contractId: oriq.gold.accuracy_timeline
  - name: completeness_metrics
    version: 1.0.0
    contractId: oriq.gold.completeness_metrics
  - name: completeness_timeline
    version: 1.0.0
    contractId: oriq.gold.completeness_timeline
  - name: coverage_comparisons
    version: 1.0.0
    contractId: oriq.gold.coverage_comparisons
  - name: coverage_records
    version: 1.0.0
    contractId: oriq.gold.coverage_records
  - name: coverage_timeline
    version: 1.0.0
    contractId: oriq.gold.coverage_timeline
  - name: detail_records
    version: 1.0.0
    contractId: oriq.gold.detail_records
  - name: enrichment_entities
    version: 1.0.0
    contractId: oriq.gold.enrichment_entities
  - name: interventions
    version: 1.0.0
    contractId: oriq.gold.interventions
  - name: match_methods
    version: 1.0.0
    contractId: oriq.gold.match_methods
  - name: match_reviews
    version: 1.0.0
    contractId: oriq.gold.match_reviews
  - name: organisations
    version: 1.0.0
    contractId: oriq.gold.organisations
  - name: overview_cards
    version: 1.0.0
    contractId: oriq.gold.overview_cards
