-- One row per point and record. Step 3: exact titles join the groups of step 2.
{{ join_groups(ref('int_groups_by_identifier'), ref('int_title_links'), 'title_exact') }}
