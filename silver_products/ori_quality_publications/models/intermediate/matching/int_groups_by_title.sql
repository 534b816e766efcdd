-- One row per point and record. Step 4: titles, with the evidence beside them, join groups.
{{ join_groups(ref('int_groups_by_identifier'), ref('int_title_links')) }}
