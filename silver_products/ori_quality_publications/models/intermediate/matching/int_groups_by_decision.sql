-- One row per point and record. Step 2: what a steward has called the same work is one, even
-- across two DOIs.
with links as (
    select * from {{ ref('int_decisions') }}
    where is_same
)

select * from ({{ join_groups(ref('int_groups_by_doi'), 'links', across_dois=true) }})
