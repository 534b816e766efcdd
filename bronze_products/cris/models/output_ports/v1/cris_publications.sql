with authors as (
    select * from {{ ref('int_cris__authors') }}
),

funding as (
    select * from {{ ref('int_cris__funding') }}
),

bylines as (
    select
        snapshot_id,
        record_number,
        list(
            struct_pack(name, family_name, given_name, orcids, has_unit, ror_ids, affiliations)
            order by author_position
        ) as authors
    from authors
    group by all
),

-- Pure's publications embed persons and units without their identifiers.
unresolved as (
    select
        snapshot_id,
        'persons' as set_name
    from authors
    group by all
    having bool_or(has_person) and not bool_or(is_person_found or len(orcids) > 0)
    union all
    select
        snapshot_id,
        'units' as set_name
    from authors
    group by all
    having bool_or(has_unit) and not bool_or(is_unit_found or len(ror_ids) > 0)
    union all
    select
        snapshot_id,
        'funding' as set_name
    from funding
    group by all
    having not bool_or(is_funding_found or len(grant_dois) > 0)
),

unresolved_by_snapshot as (
    select
        snapshot_id,
        list(set_name order by set_name) as set_names
    from unresolved
    group by all
)

select
    publications.snapshot_id,
    publications.record_number,
    publications.id as record_id,
    publications.format,
    publications.absent_elements,
    coalesce(unresolved_by_snapshot.set_names, []) as unresolved_sets,
    publications.entity,
    publications.type,
    publications.title,
    publications.subtitle,
    publications.language,
    publications.date as publication_date,
    publications.dois,
    publications.host_dois,
    publications.handles,
    publications.pmids,
    publications.pmcids,
    publications.urls,
    publications.issns,
    publications.access,
    publications.venue,
    publications.publisher,
    publications.volume,
    publications.issue,
    publications.first_page,
    coalesce(funding.grant_dois, []) as grant_dois,
    coalesce(bylines.authors, []) as authors
from {{ ref('stg_cris__publications') }} as publications
left join bylines using (snapshot_id, record_number)
left join funding using (snapshot_id, record_number)
left join unresolved_by_snapshot using (snapshot_id)
