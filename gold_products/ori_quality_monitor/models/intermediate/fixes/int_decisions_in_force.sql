-- One row per decision of the organisations whose to-do lists are made. A submission has the date
-- of the first later snapshot in which the fix shows.
with decisions as (
    select
        sources.point_id,
        subject_of(decisions.fix_id) as subject,
        decisions.*
    from {{ source('steward', 'fix_decisions') }} as decisions
    inner join {{ ref('int_todo_sources') }} as sources using (organisation_ror_id, primary_source)
),

chances as (
    select
        decisions.* replace (points.point_id as point_id),
        points.snapshot_date as later_date
    from decisions
    inner join {{ ref('timeline_points') }} as points
        on
            decisions.organisation_ror_id = points.organisation_ror_id
            and decisions.primary_source = points.source
    where
        decisions.decision = 'submitted'
        and decisions.fix_list != 'invitations'
        and decisions.snapshot_id != points.snapshot_id
        and decisions.snapshot_date <= points.snapshot_date
),

states as (
    select * from {{ ref('int_record_states') }}
    where
        point_id in {{ listed(
            'select point_id from ' ~ ref('timeline_points') ~ ' semi join ' ~ ref('int_todo_sources')
            ~ ' using (organisation_ror_id) semi join staged.fix_decisions using (organisation_ror_id)'
        ) }}
        and source_record_id in (select chances.source_record_id from chances)
),

confirmations as (
    select
        chances.subject,
        min(chances.later_date) as confirmed_on
    from chances
    left join states
        on
            chances.point_id = states.point_id
            and chances.record_source = states.source
            and chances.source_record_id = states.source_record_id
    where
        case
            when chances.fix_list in ('values', 'missing')
                then list_contains(states.filled_fields, chances.field)
            when chances.fix_list = 'invalid'
                then
                    -- An ISSN can be invalid also where Completeness does not measure it.
                    list_contains(
                        states.filled_fields || states.missing_fields || ['issn'], chances.field
                    )
                    and len(values_of(states.invalid_values, chances.field)) = 0
            when chances.fix_list = 'conflicts'
                then list_has_any(
                    states.agreements,
                    list_transform(chances.proposed_by, lambda name: name || ': ' || chances.field)
                )
            when chances.fix_list = 'duplicates' then states.is_duplicate is not true
            when chances.fix_list = 'wrongly_credited' then states.is_counted is not true
            else list_contains(states.credited_in, chances.primary_source)
        end
    group by all
)

select *
from decisions
left join confirmations using (subject)
