-- Pairs of records that share a PMID, PMCID, arXiv id or Handle, in both directions.
with held as (
    select
        point_id,
        record_key,
        source,
        title_key,
        type_family,
        is_container,
        unnest(identifiers) as identifier
    from {{ ref('int_candidates') }}
),

-- An identifier on many records is a placeholder, or that of a collection.
telling as (
    select * from held
    qualify count(*) over (partition by point_id, identifier) between 2 and 20
),

-- So is one that a single source puts on different titles.
ambiguous as (
    select
        point_id,
        identifier
    from telling
    group by point_id, identifier, source
    having count(distinct title_key) > 1 and identifier like 'handle:%'
)

select distinct
    own.point_id,
    own.record_key,
    other.record_key as other_key
from telling as own
inner join telling as other using (point_id, identifier)
anti join ambiguous using (point_id, identifier)
where
    own.record_key != other.record_key
    -- An article lists its preprint's arXiv id, and a chapter its book's Handle.
    and not (
        own.identifier like 'arxiv:%'
        and coalesce((own.type_family = 'paper') != (other.type_family = 'paper'), false)
    )
    and not (
        own.identifier like 'handle:%'
        and own.title_key is distinct from other.title_key
        and (
            own.is_container != other.is_container
            or coalesce((own.type_family = 'thesis') != (other.type_family = 'thesis'), false)
        )
    )
