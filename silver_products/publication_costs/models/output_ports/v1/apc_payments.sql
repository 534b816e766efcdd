with scopes as (
    select
        organisation_ror_id,
        snapshots.snapshot_id,
        unnest(organisations.scope_ror_ids) as payer
    from {{ ref('cost_snapshots') }} as snapshots
    inner join {{ ref('followed_organisations') }} as organisations using (organisation_ror_id)
),

payers as (
    select
        snapshot_id,
        institution,
        is_query_hit,
        valid_ror_ids([any_value(ror_id)])[1] as payer
    from {{ ref('openapc_payments') }}
    where snapshot_id in (select scopes.snapshot_id from scopes)
    group by all
),

own_payers as (
    select distinct
        scopes.organisation_ror_id,
        payers.* exclude (payer)
    from payers
    inner join scopes on payers.snapshot_id = scopes.snapshot_id
    where payers.is_query_hit or payers.payer = scopes.payer
),

payments as (
    select
        own_payers.organisation_ror_id,
        paid.record_number,
        valid_dois([paid.doi])[1] as doi,
        paid.period as payment_year,
        paid.euro,
        paid.is_hybrid,
        plain_text(paid.publisher) as publisher,
        plain_text(paid.title) as title
    from {{ ref('openapc_payments') }} as paid
    inner join own_payers using (snapshot_id, institution, is_query_hit)
)

select * from payments
qualify
    doi is null
    or row_number() over (
        partition by organisation_ror_id, doi order by euro is null, record_number
    ) = 1
