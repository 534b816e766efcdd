{{ config(pre_hook='{{ drop_redecided() }}') }}

with works as (
    select
        point_id,
        primary_source,
        person_id,
        match_cluster_id,
        min(publication_type) as publication_type,
        periods_of(min(publication_year), any_value(snapshot_date)) as periods
    from ({{ rows_of(ref('int_person_records'), ref('int_todo_sources')) }})
    inner join {{ ref('int_todo_sources') }} using (point_id, primary_source)
    semi join {{ ref('int_invitees') }} using (point_id, primary_source, person_id)
    group by all
)

select *
from ({{ count_by_selection('works', 'point_id, primary_source, person_id', {'works': 'true'}) }})
inner join {{ ref('int_invitees') }} using (point_id, primary_source, person_id)
inner join {{ ref('int_todo_sources') }} using (point_id, primary_source)
