-- One row per point, record and DOI on it. A DOI is borrowed when it is that of the book or
-- journal around the work. Only a CRIS, and OpenAIRE after it, can make that mistake: to Crossref
-- and OpenAlex a DOI's record is by definition its own.
with held as (
    select
        point_id,
        record_key,
        source,
        title_key,
        publication_type,
        is_container,
        host_dois,
        attribution_method is not null as is_credited,
        unnest(dois) as doi,
        generate_subscripts(dois, 1) as doi_rank
    from {{ ref('int_candidates') }}
),

owners as (
    select
        point_id,
        doi,
        list(distinct title_key) filter (where is_container) as container_titles,
        bool_or(source in ('Crossref', 'OpenAlex') and not is_container) as is_registered_as_part
    from held
    where is_container or source in ('Crossref', 'OpenAlex')
    group by all
)

select
    held.point_id,
    held.record_key,
    held.is_credited,
    held.doi,
    held.doi_rank,
    case
        when held.source in ('Crossref', 'OpenAlex') or held.is_container then false
        when owners.is_registered_as_part then false
        when coalesce(held.publication_type, '') not in (
            'Book Chapter', 'Conference Paper', 'Journal Article'
        ) then false
        -- Under the same title it is one work, on whose type the sources differ.
        when owners.container_titles is not null
            then len(list_filter(
                owners.container_titles,
                lambda title: starts_with(title, held.title_key)
                or starts_with(held.title_key, title)
                or levenshtein(title[:200], held.title_key[:200]) <= length(title[:200]) // 10
            )) = 0
        else looks_like_container_doi(held.doi) or list_contains(held.host_dois, held.doi)
    end as is_borrowed
from held
left join owners using (point_id, doi)
