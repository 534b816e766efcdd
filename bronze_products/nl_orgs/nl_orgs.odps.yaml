apiVersion: v1.0.0
kind: DataProduct
id: oriq.nl_orgs
name: nl_orgs
version: 1.0.0
status: active
domain: open-research-information
description:
  purpose: The baseline list of Dutch research organisations, flattened, cast and deduplicated.
tags: [bronze]
customProperties:
  - property: classification
    value: public
team:
  name: oriq maintainers
outputPorts:
  - name: nl_orgs_organisations
    version: 1.0.0
    contractId: oriq.bronze.nl_orgs_organisations
