name: nl_orgs
version: "1.0.0"
restrict-access: true

models:
  nl_orgs:
    +materialized: ephemeral
    output_ports:
      +access: public
      +database: lake
      +schema: bronze
      +materialized: incremental
      +incremental_strategy: append
      +on_schema_change: fail
      +partitioned_by: snapshot_id
      +pre-hook: "{{ drop_stale_snapshots('bronze') }}"
