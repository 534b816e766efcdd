sources:
  - name: openapc
    description: The declared fields of the snapshots that are not in the lake yet.
    schema: staged
    tables:
      - name: payments
        identifier: openapc_payments
      - name: institutions
        identifier: openapc_institutions
