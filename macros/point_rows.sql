{#
    A point is an organisation on a date. Its id is a hash of all that its rows depend on, so
    rows that the last build made under the same id are still right.
#}
{% macro is_new_point() -%}
    point_id not in (select point_id from staged.built_points where was_latest)
    and (is_latest or point_id not in (select point_id from staged.built_points))
{%- endmacro %}

{# The rows of a table in the lake whose point, snapshot or organisation is that of a new point. #}
{% macro of_new_points(relation, points, column) -%}
    (
        select * from {{ relation }}
        where {{ column }} in {{ listed('select ' ~ column ~ ' from ' ~ points ~ ' where ' ~ is_new_point()) }}
    )
{%- endmacro %}

{# A timeline keeps every point. A table of today's figures keeps the latest alone. #}
{% macro drop_stale_points(points, latest_only=false) %}
    {% set stale %}
        select point_id from staged.built_points
        where {{ 'was_latest and' if latest_only }} point_id not in (
            select point_id from {{ points }}
            where not ({{ is_new_point() }}) {{ 'and is_latest' if latest_only }}
        )
    {% endset %}
    {{ delete_listed('point_id', stale) }}
{% endmacro %}
