{{ config(materialized='view') }}

-- A view, because a snapshot's last date moves on with each snapshot of another source, and a
-- table would have to rewrite its rows.
with last_points as (
    select
        snapshot_id,
        snapshot_date,
        arg_max(point_id, point_date) as point_id
    from {{ ref('timeline_points') }}
    group by organisation_ror_id, snapshot_id, snapshot_date
)

select
    matches.snapshot_id,
    last_points.snapshot_date,
    matches.source,
    records.source_record_id,
    records.source_url,
    matches.organisation_ror_id,
    matches.record_key,
    matches.match_cluster_id,
    matches.match_method,
    matches.match_score,
    matches.match_reason,
    matches.attribution_method,
    coalesce(records.publication_type, 'Other') as publication_type,
    records.publication_year,
    records.title,
    matches.doi
from {{ ref('record_matches') }} as matches
inner join last_points using (point_id, snapshot_id)
inner join {{ ref('source_records') }} as records on matches.record_key = records.record_key
where matches.is_main_work and matches.is_publication_work
