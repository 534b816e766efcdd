-- One row per point and record. Step 2: other identifiers join the groups of step 1.
{{ join_groups(ref('int_groups_by_doi'), ref('int_identifier_links'), 'identifier') }}
