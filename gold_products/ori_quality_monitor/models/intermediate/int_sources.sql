-- One row per new point and harvested source, with the columns that every figure carries.
select
    points.point_id,
    points.organisation_ror_id,
    organisations.organisation_abbreviation,
    'Publications' as entity_table,
    points.point_date as snapshot_date,
    points.is_latest,
    points.source as primary_source,
    points.snapshot_date as primary_snapshot_date
from {{ ref('timeline_points') }} as points
inner join {{ ref('followed_organisations') }} as organisations using (organisation_ror_id)
where {{ is_new_point() }}
