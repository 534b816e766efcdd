{{ config(pre_hook='{{ drop_redecided() }}') }}

with sources as (
    select * from {{ ref('int_todo_sources') }}
),

decisions as (
    select * from {{ ref('int_decisions_in_force') }}
    where fix_list != 'invitations'
),

-- A dismissal holds while the values stay. A submission that was confirmed is spent, so a fault
-- that comes back is open again.
decided as (
    select
        findings.*,
        decisions.decision,
        decisions.decided_on
    from ({{ rows_of(ref('int_findings'), ref('int_todo_sources')) }}) as findings
    left join decisions
        on
            subject_of(findings.fix_id) = decisions.subject
            and if(
                decisions.decision = 'submitted',
                decisions.confirmed_on is null,
                findings.fix_id = decisions.fix_id
            )
),

strangers as (
    select
        point_id,
        match_cluster_id,
        min(decided_on) as decided_on
    from decided
    where decision = 'not ours' and fix_list in ('absent', 'preprints') and primary_source = 'CRIS'
    group by all
),

-- Of a stranger's work, only its credit is ours to fix.
listed as (
    select
        decided.* exclude (decision, decided_on),
        strangers.point_id is not null and decided.fix_list != 'wrongly_credited' as is_disowned,
        if(is_disowned, 'not ours', decided.decision) as decision,
        if(is_disowned, strangers.decided_on, decided.decided_on) as decided_on
    from decided
    left join strangers using (point_id, match_cluster_id)
    where decided.fix_list != 'wrongly_credited' or strangers.point_id is not null
),

all_rows as (
    select
        * exclude (is_disowned),
        case
            when decision is null then 'open'
            when decision = 'submitted' then 'submitted'
            else 'dismissed'
        end as status
    from listed
    union all by name
    select
        * exclude (organisation_ror_id, subject, snapshot_id, snapshot_date),
        if(confirmed_on is null, 'lapsed', 'confirmed') as status
    from decisions
    where
        decision = 'submitted'
        and subject not in (select subject_of(listed.fix_id) from listed)
)

select
    sources.*,
    all_rows.* exclude (point_id, primary_source, publication_year, affiliations, links),
    all_rows.publication_year::integer as publication_year,
    periods_of(all_rows.publication_year, sources.snapshot_date) as periods,
    coalesce(all_rows.affiliations, []) as affiliations,
    coalesce(all_rows.links, []) as links
from all_rows
inner join sources
    on all_rows.point_id = sources.point_id and all_rows.primary_source = sources.primary_source
