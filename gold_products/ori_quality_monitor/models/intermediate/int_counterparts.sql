-- One row per new point and ordered pair of records of one work in different sources.
select
    own.point_id,
    own.record_key,
    own.source,
    own.is_counted,
    other.record_key as other_key,
    other.source as other_source
from {{ ref('int_members') }} as own
inner join {{ ref('int_members') }} as other using (point_id, match_cluster_id)
where own.source != other.source and own.is_main_work and other.is_main_work
