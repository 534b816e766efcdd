{{ config(
    materialized='incremental',
    partitioned_by=['point_id', 'snapshot_id'],
    pre_hook="{{ drop_passed_snapshots(ref('timeline_points')) }}",
) }}

{% set lacking %}
    (
        select * from ({{ last_points(ref('timeline_points')) }})
        {% if is_incremental() %}
            anti join (select distinct point_id, snapshot_id from {{ this }}) using (point_id, snapshot_id)
        {% endif %}
    )
{% endset %}

with last_points as (
    select * from {{ lacking }}
),

records as not materialized (
    {{ rows_of(ref('source_records'), lacking, 'snapshot_id') }}
)

select
    matches.point_id,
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
from ({{ rows_of(ref('record_matches'), lacking) }}) as matches
inner join last_points using (point_id, snapshot_id)
inner join records on matches.record_key = records.record_key
where matches.is_main_work and matches.is_publication_work
