apiVersion: v3.1.0
kind: DataContract
id: oriq.silver.apc_payments
name: apc_payments
version: 1.0.0
status: active
dataProduct: publication_costs
description:
  purpose: What has the organisation paid, and for which works?
  limitations: >-
    The data is OpenAPC's (Bielefeld University Library), under the Open Database License 1.0. It
    holds only what institutions have reported.
slaProperties:
  - {property: freshness, value: 400, unit: d}
  - {property: completeness, value: 90, unit: percent, element: apc_payments.doi}
  - {property: rowCountChange, value: 30, unit: percent}
schema:
  - name: apc_payments
    description: >-
      One row per organisation and DOI, or payment without one, in its latest snapshot. The payer is
      in the organisation's scope. Of several rows for a DOI, the first with a fee counts.
    properties:
      - name: organisation_ror_id
        description: Bare ROR id of the organisation.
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
      - name: doi
        description: Bare, lower-case DOI.
        logicalType: string
        physicalType: VARCHAR
      - name: payment_year
        description: The year of payment, which need not be that of publication.
        logicalType: integer
        physicalType: INTEGER
        required: true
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
