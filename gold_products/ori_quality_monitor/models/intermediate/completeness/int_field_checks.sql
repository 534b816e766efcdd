-- One row per new point, record and field: the one verdict from which counts and lists derive.
with checks as (
    select
        members.point_id,
        members.record_key,
        members.match_cluster_id,
        members.source,
        members.is_counted,
        members.attribution_method,
        members.publication_type,
        members.publication_year,
        fields.field,
        case fields.field
            when 'doi' then members.doi is not null
            when 'orcid' then len(members.orcids) > 0
            when 'ror' then len(members.ror_ids) > 0
            when 'grant_doi' then len(members.grant_dois) > 0
            when 'issn' then len(members.issns) > 0
            when 'oa_status' then members.oa_status is not null
            when 'corresponding_author' then members.has_corresponding_author
            when 'licence' then members.has_licence
            when 'abstract' then members.has_abstract
            when 'references' then members.has_references
            when 'funder' then members.has_funder
        end as has_valid_value,
        len(list_filter(members.invalid_values, lambda entry: entry.field = fields.field)) > 0
            as has_invalid_value,
        coalesce(
            list_filter(
                members.inexpressible_fields, lambda entry: entry.field = fields.field
            )[1].reason,
            case
                when fields.field = 'issn' and members.publication_type != 'Journal Article'
                    then 'ISSN is measured over journal articles only.'
            end
        ) as not_applicable_reason
    from {{ ref('int_members') }} as members
    cross join {{ ref('completeness_fields') }} as fields
    where members.is_main_work
)

select
    * exclude (has_valid_value, has_invalid_value),
    case
        when not_applicable_reason is not null then 'not_applicable'
        when has_valid_value then 'filled'
        when has_invalid_value then 'invalid'
        else 'missing'
    end as status
from checks
