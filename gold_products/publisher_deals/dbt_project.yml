name: publisher_deals
version: "1.0.0"
restrict-access: true

models:
  publisher_deals:
    intermediate:
      # Kept between builds, and never published.
      kept:
        +database: lake
        +schema: internal
        +materialized: incremental
        +incremental_strategy: append
        +partitioned_by: point_id
        +pre-hook: "{{ drop_stale_points(ref('timeline_points'), true) }}"
    output_ports:
      +access: public
      +database: lake
      +schema: gold
      +materialized: table
