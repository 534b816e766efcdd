-- One row per new point, record and gap for which a counterpart has a value.
with offers as (
    select * from {{ ref('int_doi_offers') }}
    union all by name
    select * from {{ ref('int_orcid_offers') }}
    union all by name
    select * from {{ ref('int_set_offers') }}
),

-- A value that one source offers without doubt is proposed, on that source's word alone.
offered_values as (
    select
        point_id,
        record_key,
        field,
        value,
        if(bool_or(doubt is null), null, min(doubt)) as doubt,
        in_source_order(
            coalesce(list(other_source) filter (where doubt is null), list(other_source))
        ) as sources
    from offers
    group by point_id, record_key, field, value
)

select
    point_id,
    record_key,
    field,
    -- The others are only on the fix lists.
    field in (
        select fields.field from {{ ref('completeness_fields') }} as fields
        where fields.is_enrichable
    ) as is_enrichable,
    bool_or(doubt is null) as is_recoverable,
    flatten(list(sources) filter (where doubt is null)) as proposing_sources,
    list(struct_pack(field, value, sources, doubt) order by doubt nulls first, value) as proposals
from offered_values
group by point_id, record_key, field
