{{ config(materialized='ephemeral') }}

-- The ROR ids, grant DOIs and ISSNs that counterparts have for a record without any.
-- Two counterparts contradict each other when their sets have nothing in common.
with offers as (
    select
        offers.*,
        case offers.field
            when 'ror' then other.ror_ids
            when 'grant_doi' then other.grant_dois
            when 'issn' then other.issns
        end as offered
    from {{ ref('int_offers') }} as offers
    inner join {{ ref('int_members') }} as other
        on offers.point_id = other.point_id and offers.other_key = other.record_key
    where
        offers.field in ('ror', 'grant_doi', 'issn') and other.is_main_work
        -- The ISSN of a preprint server or a book series is not that of an article's journal.
        and (offers.field != 'issn' or other.publication_type = 'Journal Article')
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
