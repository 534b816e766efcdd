-- One row per latest point, record that is in both snapshots, and field that was fixed or broken.
-- A field that only begins or ceases to apply is neither.
with records as not materialized (
    {{ rows_of(ref('source_records'), ref('int_compared_points'), 'snapshot_id') }}
),

pairs as (
    select * from {{ ref('int_state_pairs') }}
    where
        earlier.is_counted and later.is_counted
        and (
            earlier.filled_fields != later.filled_fields
            or earlier.invalid_fields != later.invalid_fields
            or earlier.conflicts != later.conflicts
        )
),

candidates as (
    select
        *,
        unnest(
            list_transform(
                list_intersect(
                    earlier.missing_fields || earlier.invalid_fields, later.filled_fields
                ),
                lambda field: { 'field': field, 'is_fixed': true, 'is_conflict': false }
            ) || list_transform(
                list_intersect(earlier.filled_fields, later.missing_fields || later.invalid_fields)
                || list_intersect(earlier.missing_fields, later.invalid_fields),
                lambda field: { 'field': field, 'is_fixed': false, 'is_conflict': false }
            ) || list_transform(
                list_intersect(earlier.conflicts, later.agreements),
                lambda pair: { 'field': field_in(pair), 'is_fixed': true, 'is_conflict': true }
            ) || list_transform(
                list_intersect(earlier.agreements, later.conflicts),
                lambda pair: { 'field': field_in(pair), 'is_fixed': false, 'is_conflict': true }
            ),
            max_depth := 2
        )
    from pairs
),

valued as (
    select
        candidates.point_id,
        candidates.source,
        candidates.source_record_id,
        candidates.field,
        candidates.is_fixed,
        candidates.is_conflict,
        {% for side, name in [('earlier', 'before'), ('later', 'after')] %}
            case
                when list_contains(candidates.{{ side }}.missing_fields, candidates.field) then null
                when list_contains(candidates.{{ side }}.invalid_fields, candidates.field)
                    then joined(values_of(candidates.{{ side }}.invalid_values, candidates.field))
                when candidates.field = 'doi' then candidates.{{ side }}.doi
                when candidates.field = 'orcid' then joined({{ name }}_record.orcids)
                when candidates.field = 'ror' then joined({{ name }}_record.ror_ids)
                when candidates.field = 'grant_doi' then joined({{ name }}_record.grant_dois)
                when candidates.field = 'issn' then joined({{ name }}_record.issns)
                when candidates.field = 'oa_status' then {{ name }}_record.oa_status
                when candidates.field = 'author_list' then {{ name }}_record.authors
                when candidates.field = 'publication_year'
                    then {{ name }}_record.publication_year::varchar
                else 'present'
            end as {{ name }}_value,
        {% endfor %}
        before_record.author_count != after_record.author_count as has_other_author_count
    from candidates
    inner join records as before_record
        on candidates.earlier.record_key = before_record.record_key
    inner join records as after_record
        on candidates.later.record_key = after_record.record_key
)

select
    point_id,
    source,
    source_record_id,
    if(is_conflict and field in ('orcid', 'ror'), field || '_conflict', field) as field,
    -- A corrected value may at first conflict with a source that copied the old one.
    if(bool_or(is_fixed), 'fixed', 'newly_broken') as change,
    before_value,
    after_value
from valued
-- A conflict that came or went with the other source's value is no change of this record.
where
    not is_conflict or before_value != after_value
    or (field = 'author_list' and has_other_author_count)
group by point_id, source, source_record_id, field, is_conflict, before_value, after_value
union all
select
    point_id,
    source,
    source_record_id,
    'credit' as field,
    if(later.is_counted, 'fixed', 'newly_broken') as change,
    if(earlier.is_counted, 'credited', 'uncredited') as before_value,
    if(later.is_counted, 'credited', 'uncredited') as after_value
from {{ ref('int_state_pairs') }}
where earlier.is_counted != later.is_counted
