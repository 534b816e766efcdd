sources:
  - name: ror
    description: The declared fields of the snapshots that are not in the lake yet.
    schema: staged
    tables:
      - name: organisations
        identifier: ror_organisations
