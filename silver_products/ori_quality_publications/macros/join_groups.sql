{#
    One step of the cascade. `groups` gives each record's group and that group's DOI; `links` pairs
    records in both directions. Groups without a DOI merge along the links, and join a group with a
    DOI only where they reach exactly one. So no chain of links joins two DOIs, unless
    `across_dois` allows it.
#}
{% macro join_groups(groups, links, across_dois=false) %}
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
    where own.group_id != other.group_id {{ 'and own.work_doi is null' if not across_dois }}
),

reached as (
    select distinct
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
    {{ 'where group_links.other_doi is null' if not across_dois }}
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
    {% if not across_dois %}
        having min(group_links.other_doi) is not distinct from max(group_links.other_doi)
    {% endif %}
)

select
    previous.point_id,
    previous.record_key,
    coalesce(moves.new_id, previous.group_id) as group_id,
    coalesce(moves.work_doi, previous.work_doi) as work_doi
from {{ groups }} as previous
left join moves on previous.point_id = moves.point_id and previous.group_id = moves.group_id
{% endmacro %}

{% macro both_ways(pairs) %}
    (
        select * from {{ pairs }}
        union all by name
        select * replace (other_key as record_key, record_key as other_key) from {{ pairs }}
    )
{% endmacro %}
