-- One row per new latest point and harvested source.
select * exclude (is_latest)
from ({{ point_sources(ref('timeline_points'), ref('followed_organisations'), is_new_point()) }})
where is_latest
