{{ config(materialized='ephemeral') }}

-- One row per credited record of today and selection that it counts in: its type and All Types,
-- by its year and the wider periods. Group it by the selection, and the totals come with it.
with sources as (
    {{ point_sources(ref('timeline_points'), ref('followed_organisations'), 'is_latest') }}
)

select
    sources.*,
    types.publication_type,
    periods.period,
    publications.match_cluster_id,
    publications.doi,
    records.* exclude (snapshot_id, source, publication_type)
from {{ ref('ori_quality_publications') }} as publications
inner join sources
    on publications.point_id = sources.point_id and publications.source = sources.primary_source
inner join {{ ref('source_records') }} as records on publications.record_key = records.record_key
cross join unnest(['All Types', publications.publication_type]) as types (publication_type)
cross join unnest(periods_of(records.publication_year, sources.snapshot_date)) as periods (period)
where publications.attribution_method != 'uncredited'
