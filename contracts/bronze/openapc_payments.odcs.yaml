apiVersion: v3.1.0
kind: DataContract
id: oriq.bronze.openapc_payments
name: openapc_payments
version: 1.0.0
status: active
dataProduct: openapc
description:
  purpose: What have institutions paid to publish in open access?
  limitations: >-
    The data is OpenAPC's (Bielefeld University Library), under the Open Database License 1.0. It
    holds only what institutions have reported.
slaProperties:
  - {property: freshness, value: 400, unit: d}
  - {property: completeness, value: 90, unit: percent, element: openapc_payments.doi}
  - {property: rowCountChange, value: 30, unit: percent}
schema:
  - name: openapc_payments
    description: >-
      One row per snapshot, institution and DOI, or payment without one. Of repeated rows, the first
      with a fee stays.
    properties:
      - name: snapshot_id
        description: The staged snapshot that holds the record.
        logicalType: string
        physicalType: VARCHAR
        required: true
        primaryKey: true
      - name: record_number
        description: The row's place among those read from the snapshot's files.
        logicalType: integer
        physicalType: BIGINT
        required: true
        primaryKey: true
      - name: is_query_hit
        description: The file was ingested as the organisation's own.
        logicalType: boolean
        physicalType: BOOLEAN
        required: true
      - name: institution
        description: OpenAPC's name of the institution.
        logicalType: string
        physicalType: VARCHAR
        required: true
      - name: ror_id
        description: Its ROR id, as the snapshot's list of institutions has it.
        logicalType: string
        physicalType: VARCHAR
      - name: period
        description: The year of payment.
        logicalType: integer
        physicalType: INTEGER
        required: true
      - name: doi
        description: The DOI, as written.
        logicalType: string
        physicalType: VARCHAR
      - name: euro
        description: The fee. Null for an article under an agreement that has no price per article.
        logicalType: number
        physicalType: DECIMAL(18,4)
      - name: is_hybrid
        description: The journal also sells subscriptions.
        logicalType: boolean
        physicalType: BOOLEAN
      - name: publisher
        description: The publisher, as OpenAPC names it.
        logicalType: string
        physicalType: VARCHAR
      - name: title
        description: The title of the journal or, for a book, of the book.
        logicalType: string
        physicalType: VARCHAR
