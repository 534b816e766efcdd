select
    {{ selection_columns(compared=true) }},
    in_both
from {{ of_new_points(ref('coverage_comparisons'), ref('timeline_points'), 'point_id') }}
where in_both > 0
except
select
    {{ selection_columns(compared=true) }},
    in_both
from {{ of_new_points(ref('match_methods'), ref('timeline_points'), 'point_id') }}
