name: ori_quality_monitor
version: "1.0.0"
restrict-access: true

# Other models live in the build's scratch database, and hold only new points.
models:
  ori_quality_monitor:
    +materialized: table
    intermediate:
      # Kept between builds, and never published.
      kept:
        +database: lake
        +schema: internal
        +materialized: incremental
        +incremental_strategy: append
        +partitioned_by: point_id
        +pre-hook: "{{ drop_stale_points(ref('timeline_points'), config.meta_get('latest_only', true)) }}"
    output_ports:
      +access: public
      +database: lake
      +schema: gold
      +materialized: incremental
      +incremental_strategy: append
      +on_schema_change: fail
      +partitioned_by: point_id
      +pre-hook: "{{ drop_stale_points(ref('timeline_points'), config.meta_get('latest_only', true)) }}"

seeds:
  ori_quality_monitor:
    interventions:
      +database: lake
      +schema: gold
