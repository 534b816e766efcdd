-- One row per own author to invite, or whose invitation has had its effect.
with people as (
    select
        point_id,
        primary_source,
        person_id,
        organisation_ror_id,
        bool_or(lacks_orcid) as lacks_orcid,
        arg_max(author_name, (length(author_name), author_name)) as author_name,
        arg_max(title, (coalesce(publication_year, 0), title)) as latest_title,
        merged(list(distinct units)) as units,
        flatten(list(distinct offers)) as offers
    from ({{ rows_of(ref('int_person_records'), ref('int_todo_sources')) }})
    group by all
),

weighed as (
    select
        * exclude (offers),
        list_filter(offers, lambda offer: offer.is_deposited) as deposited,
        if(len(deposited) > 0, deposited, offers) as best,
        list_sort(list_distinct(list_transform(best, lambda offer: offer.orcid))) as found_orcids,
        fix_id_of([organisation_ror_id, primary_source, 'invitations', person_id], '') as fix_id
    from people
)

select
    weighed.* exclude (organisation_ror_id, lacks_orcid, deposited, best),
    case
        when len(weighed.found_orcids) > 1 then 'conflicting'
        when len(weighed.deposited) > 0 then 'deposited'
        when len(weighed.found_orcids) = 1 then 'inferred'
    end as orcid_basis,
    in_source_order(list_transform(weighed.best, lambda offer: offer.source)) as found_in,
    'The researcher' as recipient,
    case
        when not weighed.lacks_orcid then 'confirmed'
        when decisions.decision is null then 'open'
        when decisions.decision = 'submitted' then 'submitted'
        else 'dismissed'
    end as status,
    decisions.decision,
    decisions.decided_on
from weighed
left join {{ ref('int_decisions_in_force') }} as decisions on weighed.fix_id = decisions.fix_id
where weighed.lacks_orcid or decisions.decision = 'submitted'
