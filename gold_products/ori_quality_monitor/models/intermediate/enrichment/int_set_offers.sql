{{ config(materialized='ephemeral') }}

-- The ROR ids and grant DOIs that counterparts have for a record without any.
-- Two counterparts contradict each other when their sets have nothing in common.
with offers as (
    select
        offers.*,
        if(offers.field = 'ror', other.ror_ids, other.grant_dois) as offered
    from {{ ref('int_offers') }} as offers
    inner join {{ ref('int_members') }} as other
        on offers.point_id = other.point_id and offers.other_key = other.record_key
    where offers.field in ('ror', 'grant_doi') and other.is_main_work
),

judged as (
    select
        own.point_id,
        own.record_key,
        own.field,
        own.other_source,
        own.offered,
        bool_and(list_has_any(own.offered, rival.offered)) as is_uncontradicted
    from offers as own
    inner join offers as rival using (point_id, record_key, field)
    where len(own.offered) > 0 and len(rival.offered) > 0
    group by all
)

select
    point_id,
    record_key,
    field,
    other_source,
    unnest(offered) as value,
    if(is_uncontradicted, null, 'contradicted') as doubt
from judged
