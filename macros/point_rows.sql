{#
    A point is an organisation on a date. Its id is a hash of all that its rows depend on, so
    rows that the last build made under the same id are still right.
#}
{% macro is_new_point() -%}
    point_id not in (select point_id from staged.built_points where was_latest)
    and (is_latest or point_id not in (select point_id from staged.built_points))
{%- endmacro %}

{# A timeline keeps every point. A table of today's figures keeps the latest alone. #}
{% macro drop_stale_points(points, latest_only=false) %}
    {% if is_incremental() %}
        delete from {{ this }}
        where point_id not in (
            select point_id from {{ points }}
            where not ({{ is_new_point() }}) {{ 'and is_latest' if latest_only }}
        )
    {% endif %}
{% endmacro %}
