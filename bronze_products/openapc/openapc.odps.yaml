apiVersion: v1.0.0
kind: DataProduct
id: oriq.openapc
name: openapc
version: 1.0.0
status: active
domain: open-research-information
description:
  purpose: OpenAPC's payments and agreements, cast and deduplicated, with each institution's ROR id.
tags:
  - bronze
customProperties:
  - property: classification
    value: public
team:
  name: oriq maintainers
outputPorts:
  - name: openapc_payments
    version: 1.0.0
    contractId: oriq.bronze.openapc_payments
