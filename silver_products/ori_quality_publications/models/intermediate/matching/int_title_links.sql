-- Pairs of publications with the same telling title, a near year, a like type and an author in
-- common, in both directions.
with titled as (
    select
        candidates.point_id,
        candidates.record_key,
        candidates.source,
        candidates.title_key,
        candidates.publication_year,
        candidates.type_family,
        groups.work_doi
    from {{ ref('int_candidates') }} as candidates
    inner join {{ ref('int_groups_by_identifier') }} as groups using (point_id, record_key)
    where
        candidates.is_publication
        and candidates.publication_year is not null
        -- Bytes, not letters: six Chinese characters say as much as three English words.
        and strlen(candidates.title_key) >= 16
        and not regexp_full_match(
            candidates.title_key,
            '(guest|editors?|editorial|general|authors?|a|the|from|to|of|and|for|on|in|this|special'
            || '|issue|section|volume|introduction|preface|foreword|letters?|note|message|welcome'
            || '|chairs?|program(me)?|workshop|book|reviews?|reply|response|comments?|commentary'
            || '|discussion|conclusions?|concluding|remarks|summary|erratum|corrigendum|correction'
            || '|board|front|back|matter|table|contents|acknowledge?ments?|annual|report|van|de'
            || '|redactie|redactioneel|voorwoord|inleiding|boekbespreking|\d)+'
        )
),

blocks as (
    select
        point_id,
        title_key,
        count(distinct type_family) > 1 as has_several_families,
        -- A source that has the title in two years has a series, such as a yearly report.
        count(distinct source || publication_year) > count(distinct source) as is_series
    from titled
    group by all
    having count(*) between 2 and 50 and bool_or(work_doi is null)
),

blocked as (
    select *
    from titled
    inner join blocks using (point_id, title_key)
),

bylines as (
    select
        record_key,
        list_distinct(flatten(list(name_tokens))) as name_tokens,
        list_distinct(flatten(list(family_tokens))) as family_tokens
    from {{ ref('authorships') }}
    where record_key in (select blocked.record_key from blocked)
    group by all
),

described as (
    select *
    from blocked
    inner join bylines using (record_key)
)

select
    own.point_id,
    own.record_key,
    other.record_key as other_key
from described as own
inner join described as other using (point_id, title_key)
where
    own.record_key != other.record_key
    and abs(own.publication_year - other.publication_year) <= if(own.is_series, 0, 1)
    and (
        own.type_family is not distinct from other.type_family
        -- A record of unknown type may not bridge two kinds, nor claim a thesis or preprint.
        or (
            not own.has_several_families
            and coalesce(own.type_family, other.type_family) in ('article', 'part')
        )
    )
    and (
        list_has_any(own.family_tokens, other.family_tokens)
        -- One source may have taken the given name for the family name.
        or (
            list_has_any(own.family_tokens, other.name_tokens)
            and list_has_any(own.name_tokens, other.family_tokens)
        )
    )
