{#
    A table by snapshot only ever gains the rows of new snapshots, and loses those of a snapshot
    that is no longer in force. No row is rewritten.
#}
{% macro drop_stale_snapshots(layer='silver') %}
    {{ delete_listed('snapshot_id', "select snapshot_id from staged.passed where layer = '" ~ layer ~ "'") }}
{% endmacro %}

{% macro is_new_snapshot() -%}
    snapshot_id in {{ listed('select snapshot_id from staged.snapshots where is_new') }}
{%- endmacro %}

{#
    One copy of each record in a snapshot: the one that sorts last by `recency`. Only the keys are
    grouped, so wide records never wait in memory.
#}
{% macro latest_copies(relation, id, recency='0') %}
    select
        copies.* exclude (is_query_hit),
        latest.is_query_hit
    from {{ relation }} as copies
    inner join (
        select
            snapshot_id,
            bool_or(is_query_hit) as is_query_hit,
            arg_max(record_number, ({{ recency }}, record_number)) as record_number
        from {{ relation }}
        group by snapshot_id, {{ id }}
    ) as latest
        on copies.snapshot_id = latest.snapshot_id and copies.record_number = latest.record_number
{% endmacro %}
