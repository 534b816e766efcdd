select
    point_id,
    match_cluster_id
from {{ ref('record_matches') }}
group by all
having min(work_doi) != max(work_doi)
