sources:
  - name: nl_orgs
    description: The declared fields of the snapshots that are not in the lake yet.
    schema: staged
    tables:
      - name: organisations
        identifier: nl_orgs_organisations
