-- The authorships of the records in the new points.
select * exclude (snapshot_id)
from {{ of_new_points(ref('authorships'), ref('timeline_points'), 'snapshot_id') }}
where record_key in (select members.record_key from {{ ref('int_members') }} as members)
