-- One row per latest point, work and ordered pair of sources that credit it.
select
    point_id,
    match_cluster_id,
    source as primary_source,
    other_source as compare_source,
    arg_min(match_method, method_rank(match_method)) as match_method
from ({{ rows_of(ref('int_record_pairs'), ref('int_latest_sources')) }})
where are_both_credited
group by all
