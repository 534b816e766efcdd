{{ config(
    materialized='incremental',
    partitioned_by='point_id',
    pre_hook="{{ drop_stale_points(ref('timeline_points')) }}",
) }}

with groups as (
    select * from {{ ref('int_groups_by_title') }}
),

held_dois as (
    select * from {{ ref('int_held_dois') }}
),

doi_groups as (
    select distinct
        point_id,
        work_doi,
        group_id
    from groups
    where work_doi is not null
),

-- A record with several DOIs also makes the works that have its other DOIs present.
further_works as (
    select
        held_dois.point_id,
        held_dois.record_key,
        doi_groups.group_id,
        doi_groups.work_doi
    from held_dois
    inner join doi_groups
        on held_dois.point_id = doi_groups.point_id and held_dois.doi = doi_groups.work_doi
    anti join groups
        on
            held_dois.point_id = groups.point_id
            and held_dois.record_key = groups.record_key
            and held_dois.doi = groups.work_doi
    where not held_dois.is_borrowed
),

memberships as (
    select
        *,
        true as is_main_work
    from groups
    union all by name
    select
        *,
        'doi' as match_method,
        false as is_main_work
    from further_works
),

borrowed as (
    select
        point_id,
        record_key,
        list(doi order by doi_rank) as borrowed_dois
    from held_dois
    where is_borrowed
    group by all
),

members as (
    select
        memberships.*,
        candidates.snapshot_id,
        candidates.source,
        candidates.is_publication,
        candidates.attribution_method is not null as is_claimed,
        coalesce(
            candidates.attribution_method, if(candidates.source = 'Crossref', 'match', 'uncredited')
        ) as attribution_method,
        coalesce(borrowed.borrowed_dois, []) as borrowed_dois,
        coalesce(
            list_contains(candidates.dois, memberships.work_doi)
            and not list_contains(coalesce(borrowed.borrowed_dois, []), memberships.work_doi),
            false
        ) as has_work_doi
    from memberships
    inner join {{ ref('int_candidates') }} as candidates using (point_id, record_key)
    left join borrowed using (point_id, record_key)
),

own_works as (
    select
        point_id,
        group_id,
        bool_or(is_publication and attribution_method != 'uncredited') as is_publication_work,
        count(*) filter (where has_work_doi) > 1 as is_doi_shared
    from members
    group by all
    having bool_or(is_claimed)
),

points as (
    select distinct
        point_id,
        organisation_ror_id
    from {{ ref('timeline_points') }}
)

select
    members.point_id,
    points.organisation_ror_id,
    members.record_key,
    members.snapshot_id,
    members.source,
    cluster_ids.match_cluster_id,
    case
        when members.has_work_doi and own_works.is_doi_shared then 'doi'
        else coalesce(members.match_method, 'none')
    end as match_method,
    case
        when members.match_method is not null or own_works.is_doi_shared then 1.0::double
    end as match_score,
    members.attribution_method,
    members.is_main_work,
    own_works.is_publication_work,
    members.work_doi,
    if(members.has_work_doi, members.work_doi, null) as doi,
    members.borrowed_dois
from members
inner join own_works using (point_id, group_id)
inner join {{ ref('int_cluster_ids') }} as cluster_ids using (point_id, group_id)
inner join points using (point_id)
