{#
    One step of the cascade. `groups` gives each record's group and that group's DOI; `links` pairs
    records in both directions. Groups without a DOI merge along the links, and join a group with a
    DOI only where they reach exactly one. So no chain of links ever joins two DOIs.
#}
{% macro join_groups(groups, links, method) %}
with recursive group_links as (
    select distinct
        links.point_id,
        own.group_id,
        other.group_id as other_id,
        other.work_doi as other_doi
    from {{ links }} as links
    inner join {{ groups }} as own
        on links.point_id = own.point_id and links.record_key = own.record_key
    inner join {{ groups }} as other
        on links.point_id = other.point_id and links.other_key = other.record_key
    where own.work_doi is null and own.group_id != other.group_id
),

reached as (
    select
        point_id,
        group_id,
        group_id as reached_id
    from group_links
    union distinct
    select
        reached.point_id,
        reached.group_id,
        group_links.other_id as reached_id
    from reached
    inner join group_links
        on reached.point_id = group_links.point_id and reached.reached_id = group_links.group_id
    where group_links.other_doi is null
),

moves as (
    select
        reached.point_id,
        reached.group_id,
        min(group_links.other_doi) as work_doi,
        coalesce(
            min(group_links.other_id) filter (where group_links.other_doi is not null),
            min(reached.reached_id)
        ) as new_id
    from reached
    inner join group_links
        on reached.point_id = group_links.point_id and reached.reached_id = group_links.group_id
    group by all
    having count(distinct group_links.other_doi) <= 1
),

grown as (
    select distinct
        point_id,
        new_id as group_id
    from moves
)

select
    previous.point_id,
    previous.record_key,
    coalesce(moves.new_id, previous.group_id) as group_id,
    coalesce(previous.work_doi, moves.work_doi) as work_doi,
    coalesce(
        previous.match_method,
        if(coalesce(moves.group_id, grown.group_id) is not null, '{{ method }}', null)
    ) as match_method
from {{ groups }} as previous
left join moves on previous.point_id = moves.point_id and previous.group_id = moves.group_id
left join grown on previous.point_id = grown.point_id and previous.group_id = grown.group_id
{% endmacro %}
