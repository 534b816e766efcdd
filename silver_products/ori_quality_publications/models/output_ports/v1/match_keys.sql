{{ config(
    materialized='incremental', partitioned_by='snapshot_id', pre_hook='{{ drop_stale_snapshots() }}'
) }}

select * exclude (title) from {{ ref('int_new_keys') }}
