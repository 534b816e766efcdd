-- One row per latest point whose to-do lists have to be made, and harvested source.
{% set condition %}
    is_latest and (
        ({{ is_new_point() }})
        or organisation_ror_id in (select organisation_ror_id from {{ source('steward', 'redecided') }})
    )
{% endset %}

select * exclude (is_latest)
from ({{ point_sources(ref('timeline_points'), ref('followed_organisations'), condition) }})
