-- One row per new point and harvested source, with the columns that every figure carries.
{{ point_sources(ref('timeline_points'), ref('followed_organisations'), is_new_point()) }}
