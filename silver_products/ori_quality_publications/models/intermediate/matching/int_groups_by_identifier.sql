-- One row per point and record. Step 3: other identifiers join groups.
{{ join_groups(ref('int_groups_by_decision'), ref('int_identifier_links')) }}
