{# Records are compared only where they share a key. Hashes keep the joins narrow. #}

{% macro largest_block() %}40{% endmacro %}

{% macro candidate_keys() -%}
    list_concat(list_transform(list_concat(dois, identifiers), lambda id: hash(id)), block_keys)
{%- endmacro %}
