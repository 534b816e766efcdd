apiVersion: v3.1.0
kind: DataContract
id: oriq.bronze.nl_orgs_organisations
name: nl_orgs_organisations
version: 1.0.0
status: active
dataProduct: nl_orgs
description:
  purpose: Which Dutch research organisations are there, and in which group?
slaProperties:
  - {property: freshness, value: 400, unit: d}
  - {property: completeness, value: 95, unit: percent, element: nl_orgs_organisations.name}
  - {property: rowCountChange, value: 30, unit: percent}
schema:
  - name: nl_orgs_organisations
    description: One row per snapshot and ROR id. Of repeated rows, the first stays.
    properties:
      - name: snapshot_id
        description: The staged snapshot that holds the record.
        logicalType: string
        physicalType: VARCHAR
        required: true
        primaryKey: true
      - name: record_number
        description: The record's place among those read from the snapshot's files.
        logicalType: integer
        physicalType: BIGINT
        required: true
      - name: ror_id
        description: Bare ROR id.
        logicalType: string
        physicalType: VARCHAR
        required: true
        primaryKey: true
      - name: name
        description: English name.
        logicalType: string
        physicalType: VARCHAR
      - name: acronym
        description: English acronym.
        logicalType: string
        physicalType: VARCHAR
      - name: main_grouping
        description: The umbrella, such as UNL, NFU or VH.
        logicalType: string
        physicalType: VARCHAR
