-- One row per new point and record that is credited, or that shares a key with one that is.
-- The rest of a snapshot, which may be a whole country's dump, takes no part in matching.
with points as (
    select
        points.*,
        -- A query that also asked for an id that has since left the scope credits nothing.
        list_has_all(organisations.scope_ror_ids, snapshots.queried_ror_ids) as is_query_in_scope
    from {{ ref('timeline_points') }} as points
    inner join {{ source('home', 'snapshots') }} as snapshots
        using (snapshot_id, organisation_ror_id)
    inner join {{ ref('followed_organisations') }} as organisations using (organisation_ror_id)
    where {{ is_new_point() }}
),

records as not materialized (
    select * from {{ ref('source_records') }}
    where snapshot_id in (select points.snapshot_id from points)
),

named_ror_ids as (
    select
        snapshot_id,
        record_key,
        unnest(ror_ids) as ror_id
    from records
),

scoped_points as (
    select
        points.point_id,
        points.snapshot_id,
        scopes.ror_id
    from points
    inner join {{ ref('int_scopes') }} as scopes using (organisation_ror_id)
    where points.source != 'CRIS'
),

claims as (
    select
        scoped_points.point_id,
        named_ror_ids.record_key,
        'ror' as attribution_method
    from named_ror_ids
    inner join scoped_points using (snapshot_id, ror_id)
    union all
    select
        points.point_id,
        records.record_key,
        if(records.source = 'CRIS', 'cris', 'query') as attribution_method
    from records
    inner join points using (snapshot_id)
    where records.source = 'CRIS' or (records.is_query_hit and points.is_query_in_scope)
),

credited as (
    select
        point_id,
        record_key,
        -- A ROR id in the record says more than the query that returned it.
        max(attribution_method) as attribution_method
    from claims
    group by all
),

match_keys as (
    select
        snapshot_id,
        record_key,
        unnest(list_concat(dois, identifiers, [title_key])) as match_key
    from records
),

wanted_keys as (
    select distinct
        points.point_id,
        points.snapshot_id,
        match_keys.match_key
    from credited
    inner join match_keys using (record_key)
    inner join points using (point_id)
    where points.source != 'CRIS'
),

candidates as (
    select
        point_id,
        record_key
    from credited
    union distinct
    select
        wanted_keys.point_id,
        match_keys.record_key
    from wanted_keys
    inner join match_keys using (snapshot_id, match_key)
)

select
    candidates.point_id,
    credited.attribution_method,
    records.record_key,
    records.snapshot_id,
    records.source,
    records.source_record_id,
    records.title_key,
    records.publication_year,
    records.publication_type,
    records.is_publication,
    records.type_family,
    records.is_container,
    records.dois,
    records.host_dois,
    records.identifiers
from candidates
inner join records using (record_key)
left join credited using (point_id, record_key)
