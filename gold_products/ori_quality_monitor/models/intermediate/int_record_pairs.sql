-- One row per new point and ordered pair of records of one work in different sources.
with pairs as (
    select
        own.point_id,
        own.match_cluster_id,
        own.record_key,
        own.source,
        own.is_counted,
        other.record_key as other_key,
        other.source as other_source,
        own.is_main_work and other.is_main_work as are_both_main,
        own.is_credited and other.is_credited as are_both_credited,
        case
            when own.doi = other.doi then 'doi'
            when own.decision_group = other.decision_group then 'manual'
            when own.identifier_group = other.identifier_group then 'identifier'
            -- Joined through a third record, each by its own way.
            when 'title_fuzzy' in (own.match_method, other.match_method) then 'title_fuzzy'
            else 'title_exact'
        end as method_without_link
    from {{ ref('int_members') }} as own
    inner join {{ ref('int_members') }} as other using (point_id, match_cluster_id)
    where own.source != other.source
)

select
    pairs.* exclude (method_without_link),
    coalesce(titles.match_method, pairs.method_without_link) as match_method
from pairs
left join {{ of_new_points(ref('title_pairs'), ref('timeline_points'), 'point_id') }} as titles
    on
        pairs.point_id = titles.point_id
        and least(pairs.record_key, pairs.other_key) = titles.record_key
        and greatest(pairs.record_key, pairs.other_key) = titles.other_key
