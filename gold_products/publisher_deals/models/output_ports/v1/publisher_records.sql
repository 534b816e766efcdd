with points as (
    select distinct
        point_id,
        organisation_ror_id,
        point_date
    from {{ ref('timeline_points') }}
    where is_latest
),

payments as (
    select * from {{ ref('apc_payments') }}
),

works as not materialized (
    select * exclude (point_id) from {{ ref('int_published_works') }}
),

-- Sources spell one publisher in several ways. Where nearly all payments under a spelling, or under
-- a DOI prefix, went to one of OpenAPC's publishers, the other works under it are that one's too.
clues as (
    select
        organisation_ror_id,
        payments.publisher,
        unnest([works.publisher, split_part(doi, '/', 1)]) as clue
    from payments
    left join works using (organisation_ror_id, doi)
    where payments.publisher is not null
),

spellings as (
    select
        organisation_ror_id,
        clue,
        publisher
    from clues
    group by organisation_ror_id, clue, publisher
    qualify count(*) >= 0.8 * sum(count(*)) over (partition by organisation_ror_id, clue)
),

listed as (
    select
        works.* exclude (publisher),
        'work' as kind,
        works.match_cluster_id as row_key,
        coalesce(payments.publisher, by_name.publisher, by_prefix.publisher, works.publisher)
            as publisher
    from works
    left join payments
        on works.organisation_ror_id = payments.organisation_ror_id and works.doi = payments.doi
    left join spellings as by_name
        on
            works.organisation_ror_id = by_name.organisation_ror_id
            and works.publisher = by_name.clue
    left join spellings as by_prefix
        on
            works.organisation_ror_id = by_prefix.organisation_ror_id
            and split_part(works.doi, '/', 1) = by_prefix.clue
    union all by name
    select
        * exclude (record_number, payment_year),
        if(euro is null, 'agreement', 'fee') as kind,
        coalesce(doi, record_number::varchar) as row_key,
        payment_year as year
    from payments
)

select
    listed.* replace (coalesce(listed.publisher, 'Unknown publisher') as publisher),
    organisations.organisation_abbreviation,
    greatest(points.point_date, costs.snapshot_date) as snapshot_date,
    periods_of(listed.year, greatest(points.point_date, costs.snapshot_date)) as periods
from listed
inner join {{ ref('followed_organisations') }} as organisations using (organisation_ror_id)
left join points using (organisation_ror_id)
left join {{ ref('cost_snapshots') }} as costs using (organisation_ror_id)
