{{ config(pre_hook='{{ drop_redecided() }}') }}

with texts as (
    select
        *,
        unnest(affiliations) as affiliation
    from ({{ rows_of(ref('fix_lists'), ref('int_todo_sources')) }})
    where fix_list = 'uncredited' and status in ('open', 'submitted')
)

{{ count_by_selection(
    'texts',
    point_columns() ~ ', affiliation',
    {
        'records': 'true',
        'submitted': "status = 'submitted'",
        'of_own_authors': 'own_authors is not null',
    },
) }}
