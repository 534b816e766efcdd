{{ config(materialized='ephemeral') }}

-- One row per latest point and uncredited record of a work that its source does not credit at all.
with records as (
    select members.*
    from {{ ref('int_latest_members') }} as members
    inner join {{ ref('int_latest_works') }} as works using (point_id, match_cluster_id)
    where members.is_main_work and not list_contains(works.credited_in, members.source)
),

-- Where no source tells who is ours: the texts that the source could not place, or else all.
any_texts as (
    select
        record_key,
        without_repeats(flatten(coalesce(
            list(affiliations order by author_position) filter (where len(ror_ids) = 0),
            list(affiliations order by author_position)
        ))[:100])[:20] as affiliations
    from {{ ref('int_authors') }}
    where len(affiliations) > 0 and record_key in (select records.record_key from records)
    group by all
),

with_texts as (
    select
        records.point_id,
        records.record_key,
        records.source as primary_source,
        records.organisation_ror_id,
        works.credited_in,
        people.own_authors,
        coalesce(people.affiliations, any_texts.affiliations, []) as affiliations
    from records
    inner join {{ ref('int_latest_works') }} as works using (point_id, match_cluster_id)
    left join {{ ref('int_record_people') }} as people
        on records.point_id = people.point_id and records.record_key = people.record_key
    left join any_texts on records.record_key = any_texts.record_key
)

select
    * exclude (organisation_ror_id, credited_in),
    -- OpenAIRE never gives the texts.
    if(len(affiliations) > 0 or primary_source = 'OpenAIRE', 'uncredited', 'unaffiliated')
        as fix_list,
    joined(affiliations) as present_value,
    'https://ror.org/' || organisation_ror_id as proposed_value,
    credited_in as proposed_by,
    if(
        own_authors is null and len(affiliations) > 0,
        'No source tells which author is ours, so these texts may be others''.',
        null
    ) as note
from with_texts
