{# Generated for every table from its contract's primary key. #}
{% test unique_key(model, key_columns) %}
    select {{ key_columns | join(', ') }}
    from {{ model }}
    group by all
    having count(*) > 1
{% endtest %}
