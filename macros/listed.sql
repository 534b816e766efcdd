{#
    A query's values, written out. DuckLake skips the files of other partitions only for such a
    list, and a build then costs what is new, however large the lake is.
#}
{% macro listed(query) -%}
    {%- if execute -%}
        ({{ run_query(
            "select coalesce(string_agg(distinct $$'$$ || replace(value, $$'$$, $$''$$) || $$'$$, ', '), 'null')"
            ~ " from (" ~ query ~ ") as found (value)"
        )[0][0] }})
    {%- else -%}
        ({{ query }})
    {%- endif -%}
{%- endmacro %}

{% macro delete_listed(column, query) %}
    {% set values = listed(query) if is_incremental() else '(null)' %}
    {% if values != '(null)' %}
        delete from {{ this }} where {{ column }} in {{ values }}
    {% endif %}
{% endmacro %}
