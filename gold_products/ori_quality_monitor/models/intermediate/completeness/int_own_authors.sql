{{ config(materialized='ephemeral') }}

-- One row per new point, counted record with own authors, and field (orcid, ror).
-- An own author has a ROR id in scope or, in the CRIS, a unit that no ROR id places elsewhere.
with own_authors as (
    select
        members.point_id,
        members.record_key,
        members.source,
        count(*) as own_authors_total,
        count(authors.orcid) as with_orcid,
        count(*) filter (where len(authors.ror_ids) > 0) as with_ror
    from {{ ref('int_members') }} as members
    inner join {{ ref('int_authors') }} as authors using (record_key)
    inner join {{ ref('followed_organisations') }} as organisations using (organisation_ror_id)
    where
        members.is_counted
        and (
            list_has_any(authors.ror_ids, organisations.scope_ror_ids)
            or (authors.has_cris_unit and len(authors.ror_ids) = 0)
        )
    group by all
)

select
    point_id,
    record_key,
    'orcid' as field,
    with_orcid as own_authors_filled,
    own_authors_total
from own_authors
union all
select
    point_id,
    record_key,
    'ror' as field,
    with_ror as own_authors_filled,
    own_authors_total
from own_authors
-- Elsewhere it is the ROR id that makes an author ours, so the share would always be 100%.
where source = 'CRIS'
