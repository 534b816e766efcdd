sources:
  - name: openaire
    description: The declared fields of the snapshots that are not in the lake yet.
    schema: staged
    tables:
      - name: products
        identifier: openaire_products
      - name: organizations
        identifier: openaire_organizations
      - name: affiliations
        identifier: openaire_affiliations
