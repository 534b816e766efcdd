{# The values of one scheme in a list of identifiers. Schemes come in either letter case. #}
{% macro pid_values(pids, scheme) -%}
    present(list_transform(
        {{ pids }}, lambda pid: if(lower(pid.scheme) = '{{ scheme }}', pid.value, null)
    ))
{%- endmacro %}
