name: ori_quality_publications
version: "1.0.0"
restrict-access: true

# Models outside the output ports live in the build's scratch database, and hold only what is new.
models:
  ori_quality_publications:
    +materialized: ephemeral
    intermediate:
      +materialized: table
    output_ports:
      +access: public
      +database: lake
      +schema: silver
      +materialized: table
      +incremental_strategy: append
      +on_schema_change: fail
