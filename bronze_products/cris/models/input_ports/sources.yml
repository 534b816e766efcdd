sources:
  - name: cris
    description: The declared fields of the snapshots that are not in the lake yet.
    schema: staged
    tables:
      - name: publications
        identifier: cris_publications
      - name: entities
        identifier: cris_entities
