{{ config(materialized='view') }}

-- The match keys of the snapshots that the new points read.
select * from {{ of_new_points(ref('match_keys'), ref('timeline_points'), 'snapshot_id') }}
