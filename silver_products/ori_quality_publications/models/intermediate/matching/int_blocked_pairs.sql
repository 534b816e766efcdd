-- The pairs of publications that are worth comparing, each once. A key that many records share
-- is narrowed by an author, and then by year and page, so that the work stays near linear.
with records as not materialized (
    select * from {{ ref('int_candidates') }}
    where is_publication and title_words is not null
),

by_key as (
    select
        point_id,
        record_key,
        unnest({{ title_blocks() }}) as block
    from records
),

sizes as (
    select
        point_id,
        block,
        count(*) as size
    from by_key
    where block is not null
    group by all
    having count(*) > 1
),

shared_keys as (
    select *
    from by_key
    inner join sizes using (point_id, block)
),

by_author as (
    select
        *,
        count(*) over (partition by point_id, block) as size
    from (
        select
            shared_keys.point_id,
            shared_keys.record_key,
            hash(records.publication_year, records.volume, records.first_page) as place,
            -- Sorted, because sources differ on the order of authors.
            hash(
                shared_keys.block,
                unnest(unless_empty(list_sort(list_distinct(records.family_names))[:3], ['']))
            ) as block
        from shared_keys
        inner join records using (point_id, record_key)
        where shared_keys.size > 8
    ) as narrowed
),

blocks as (
    select
        point_id,
        record_key,
        block
    from shared_keys
    where size <= 8
    union all
    select
        point_id,
        record_key,
        block
    from by_author
    where size between 2 and {{ largest_block() }}
    union all
    select
        point_id,
        record_key,
        hash(block, place) as block
    from by_author
    where size > {{ largest_block() }}
    qualify count(*) over (partition by point_id, by_author.block, place) <= {{ largest_block() }}
),

-- Titles never join two DOIs, so all groups with one share the last rank and are never paired.
members as materialized (
    select
        blocks.*,
        if(groups.work_doi is null, groups.group_id, {{ 2 ** 63 - 1 }}) as group_rank
    from blocks
    inner join {{ ref('int_groups_by_identifier') }} as groups using (point_id, record_key)
)

-- No third table in this join: DuckDB may then join two of them on the point alone.
select distinct
    own.point_id,
    least(own.record_key, other.record_key) as record_key,
    greatest(own.record_key, other.record_key) as other_key
from members as own
inner join members as other using (point_id, block)
where own.group_rank < other.group_rank
