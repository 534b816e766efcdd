{% set keys = point_columns() ~ ', previous_snapshot_date' %}
{% set measures = {} %}
{% for change in ['fixed', 'newly_broken', 'added', 'gone'] %}
    {% do measures.update({change: "change = '" ~ change ~ "'"}) %}
{% endfor %}

with changes as (
    select
        *,
        unnest(list_append(fields, 'all')) as field
    from ({{ rows_of(ref('record_changes'), ref('int_latest_sources')) }})
    union all by name
    -- Where nothing changed, that is a figure too.
    select
        {{ keys }},
        publication_type,
        [period] as periods,
        'all' as field
    from {{ ref('int_completeness') }}
    inner join {{ ref('int_previous_points') }} using ({{ point_columns() }})
    where field = 'doi' and publication_type != 'All Types'
)

{{ count_by_selection('changes', keys ~ ', field', measures) }}
