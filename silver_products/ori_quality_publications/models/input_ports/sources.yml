sources:
  - name: home
    description: What steers the build. Records come from the bronze output ports alone.
    schema: staged
    tables:
      - name: snapshots
        description: The manifests in force, a row per snapshot and organisation.
      - name: lookups
        description: The DOIs that the harvests of new snapshots asked for.
      - name: decisions
        description: The pairs that matches.csv states or implies, each in both directions.
      - name: settings
        description: The organisations in oriq.toml.
