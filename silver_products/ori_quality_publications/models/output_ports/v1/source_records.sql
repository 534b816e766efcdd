{{ config(
    materialized='incremental', partitioned_by='snapshot_id', pre_hook='{{ drop_stale_snapshots() }}'
) }}

with bylines as (
    select
        record_key,
        count(*) filter (where not is_et_al) as author_count,
        bool_or(is_et_al) as has_et_al,
        string_agg(author_name, '; ' order by author_position)
        filter (where author_position <= 20) as authors,
        list(orcid) filter (where orcid is not null) as orcids,
        flatten(list(ror_ids)) as ror_ids
    from {{ ref('int_new_authors') }}
    group by all
),

normalised as (
    select
        records.* exclude (title, authors, orcid_texts),
        with_subtitle(plain_text(records.title), plain_text(records.subtitle)) as title,
        valid_dois(records.doi_texts) as dois,
        list_sort(list_distinct(list_concat(valid_orcids(records.orcid_texts), bylines.orcids)))
            as orcids,
        list_sort(list_distinct(list_concat(valid_ror_ids(records.ror_texts), bylines.ror_ids)))
            as ror_ids,
        valid_grant_dois(records.grant_texts) as grant_dois,
        valid_issns(records.issn_texts) as issns,
        if(
            records.oa_text in (
                'diamond', 'gold', 'hybrid', 'bronze', 'green', 'open', 'open source', 'embargo',
                '6months', '12months', 'restricted', 'closed'
            ),
            records.oa_text,
            null
        ) as oa_status,
        list_concat(records.orcid_texts, flatten(list_transform(
            records.authors,
            lambda entry: list_concat(entry.orcid_texts, entry.inferred_orcid_texts)
        ))) as orcid_texts,
        list_concat(
            records.ror_texts,
            flatten(list_transform(records.authors, lambda entry: entry.ror_texts))
        ) as all_ror_texts,
        bylines.authors,
        bylines.author_count,
        bylines.has_et_al
    from {{ ref('int_new_records') }} as records
    left join bylines using (record_key)
)

select
    normalised.record_key,
    normalised.snapshot_id,
    normalised.source,
    normalised.source_record_id,
    normalised.source_url,
    normalised.is_query_hit,
    normalised.title,
    title_key_of(normalised.title) as title_key,
    normalised.publication_year,
    types.publication_type,
    coalesce(types.is_publication, true) as is_publication,
    types.type_family,
    coalesce(types.is_container, false) as is_container,
    list_concat(
        list_filter(normalised.dois, lambda doi: not is_preprint_doi(doi)),
        list_filter(normalised.dois, lambda doi: is_preprint_doi(doi))
    ) as dois,
    valid_dois(normalised.host_doi_texts) as host_dois,
    other_identifiers(list_concat(normalised.identifier_texts, normalised.dois)) as identifiers,
    coalesce(normalised.is_other_registrar, false) as is_other_registrar,
    normalised.orcids,
    normalised.ror_ids,
    normalised.grant_dois,
    normalised.issns,
    normalised.oa_status,
    coalesce(normalised.has_corresponding_author, false) as has_corresponding_author,
    list_concat(
        {{ invalid_values('doi', 'normalised.doi_texts', 'len(normalised.dois) = 0') }},
        {{ invalid_values('orcid', 'normalised.orcid_texts', 'len(normalised.orcids) = 0') }},
        {{ invalid_values('ror', 'normalised.all_ror_texts', 'len(normalised.ror_ids) = 0') }},
        {{ invalid_values(
            'grant_doi', 'normalised.grant_texts', 'len(normalised.grant_dois) = 0'
        ) }},
        {{ invalid_values('issn', 'normalised.issn_texts', 'len(normalised.issns) = 0') }},
        {{ invalid_values('oa_status', '[normalised.oa_text]', 'normalised.oa_status is null') }}
    ) as invalid_values,
    normalised.inexpressible_fields,
    normalised.authors || if(normalised.author_count > 20, '; …', '') as authors,
    coalesce(normalised.author_count, 0)::integer as author_count,
    coalesce(normalised.is_author_list_cut or normalised.has_et_al, false) as is_author_list_cut
from normalised
left join {{ ref('int_record_types') }} as types using (source, type_codes)
