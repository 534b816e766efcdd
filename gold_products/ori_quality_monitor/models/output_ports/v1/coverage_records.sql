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
    {% for source in source_names().split() %}
        works.state_in_{{ source | lower }},
        works.record_in_{{ source | lower }}.id as record_id_in_{{ source | lower }},
        works.record_in_{{ source | lower }}.url as url_in_{{ source | lower }},
    {% endfor %}
    works.authors
from {{ ref('int_works') }} as works
inner join points using (point_id)
