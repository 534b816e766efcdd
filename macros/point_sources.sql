{# One row per point that meets the condition and harvested source. #}
{% macro point_sources(points, organisations, condition) %}
    select
        points.point_id,
        points.organisation_ror_id,
        organisations.organisation_abbreviation,
        'Publications' as entity_table,
        points.point_date as snapshot_date,
        points.is_latest,
        points.source as primary_source,
        points.snapshot_date as primary_snapshot_date
    from {{ points }} as points
    inner join {{ organisations }} as organisations using (organisation_ror_id)
    where {{ condition }}
{% endmacro %}

{# The rows of a table in the lake that belong to the points in the table `sources`. #}
{% macro rows_of(relation, sources, column='point_id') -%}
    select * from {{ relation }}
    where {{ column }} in {{ listed('select ' ~ column ~ ' from ' ~ sources) }}
{%- endmacro %}

{# A to-do table is also made again for an organisation whose decisions have changed. #}
{% macro drop_redecided() %}
    {{ delete_listed('organisation_ror_id', 'from staged.redecided') }}
{% endmacro %}
