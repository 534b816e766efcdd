name: publication_costs
version: "1.0.0"
restrict-access: true

models:
  publication_costs:
    output_ports:
      +access: public
      +database: lake
      +schema: silver
      +materialized: table
