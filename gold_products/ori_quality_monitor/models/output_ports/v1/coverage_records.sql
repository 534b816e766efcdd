with points as (
    select distinct
        point_id,
        organisation_ror_id,
        organisation_abbreviation,
        entity_table,
        snapshot_date
    from {{ ref('int_sources') }}
    where is_latest
)

select
    points.*,
    works.match_cluster_id,
    works.publication_type,
    works.publication_year,
    periods_of(works.publication_year, points.snapshot_date) as periods,
    works.title,
    works.doi,
    {% for key in sources() %}
        works.state_in_{{ key }},
        works.record_in_{{ key }}.id as record_id_in_{{ key }},
        works.record_in_{{ key }}.url as url_in_{{ key }},
    {% endfor %}
    works.authors
from {{ ref('int_works') }} as works
inner join points using (point_id)
