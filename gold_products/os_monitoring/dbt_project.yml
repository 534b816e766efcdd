name: os_monitoring
version: "1.0.0"
restrict-access: true

models:
  os_monitoring:
    +materialized: table
    output_ports:
      +access: public
      +database: lake
      +schema: gold
      +materialized: incremental
      +incremental_strategy: append
      +on_schema_change: fail
      +partitioned_by: point_id
      +pre-hook: "{{ drop_stale_points(ref('timeline_points'), true) }}"
