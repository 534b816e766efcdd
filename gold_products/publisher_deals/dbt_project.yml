name: publisher_deals
version: "1.0.0"
restrict-access: true

models:
  publisher_deals:
    output_ports:
      +access: public
      +database: lake
      +schema: gold
      +materialized: table
