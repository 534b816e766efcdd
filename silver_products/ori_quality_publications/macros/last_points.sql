{# One row per organisation and snapshot, with the last point at which it was current. #}
{% macro last_points(points) %}
    select
        snapshot_id,
        snapshot_date,
        arg_max(point_id, point_date) as point_id
    from {{ points }}
    group by organisation_ror_id, snapshot_id, snapshot_date
{% endmacro %}

{# A snapshot that is still current at a new point gets its rows again, with that point's matches. #}
{% macro drop_passed_snapshots(points) %}
    {% if is_incremental() %}
        delete from {{ this }}
        where point_id || snapshot_id not in (
            select point_id || snapshot_id from ({{ last_points(points) }})
        )
    {% endif %}
{% endmacro %}
