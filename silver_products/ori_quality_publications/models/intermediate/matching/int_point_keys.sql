{{ config(materialized='view') }}

-- The match keys of the snapshots that the new points read.
select * from {{ ref('match_keys') }}
where snapshot_id in (
    select points.snapshot_id from {{ ref('timeline_points') }} as points
    where {{ is_new_point() }}
)
