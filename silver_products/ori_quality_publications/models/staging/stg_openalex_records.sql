select
    snapshot_id,
    record_number,
    'OpenAlex' as source,
    work_id as source_record_id,
    'https://openalex.org/' || work_id as source_url,
    is_query_hit,
    title,
    -- A repository is where a copy is, and not where the work appeared.
    if(venue_type = 'repository', null, venue) as venue,
    volume,
    issue,
    first_page as pages,
    plausible_year(publication_year) as publication_year,
    -- Until 2026 a conference paper was an `article`, told apart only by where it appeared.
    present([type || '/' || registered_type, type || '/' || venue_type, type]) as type_codes,
    present([doi]) as doi_texts,
    list_concat(['pmid:' || pmid, 'pmcid:' || pmcid], landing_page_urls) as identifier_texts,
    coalesce(
        lower(doi_agency) != 'crossref',
        list_contains(indexed_in, 'datacite') and not list_contains(indexed_in, 'crossref')
    ) as is_other_registrar,
    issns as issn_texts,
    list_filter(award_ids, lambda id: len(dois_in(id)) > 0) as grant_texts,
    nullif(lower(oa_status), 'unknown') as oa_text,
    len(list_filter(authors, lambda entry: entry.is_corresponding)) > 0 as has_corresponding_author,
    -- Lists keep 100 authors, and the flag is not always set.
    is_authors_truncated or len(authors) = 100 as is_author_list_cut,
    list_transform(authors, lambda entry: {{ author_entry(
        name='entry.name',
        orcids='[entry.raw_orcid]',
        inferred_orcids='[entry.profile_orcid]',
        ror_ids='entry.ror_ids',
    ) }}) as authors,
    {{ inexpressible([
        ('grant_doi', 'not has_awards_field',
            "'OpenAlex had no grant DOIs before November 2025. Ingest a newer download.'"),
        ('corresponding_author', 'not has_corresponding_field',
            "'OpenAlex had no corresponding authors before 2023. Ingest a newer download.'"),
    ]) }} as inexpressible_fields
from {{ ref('openalex_works') }}
where {{ is_new_snapshot() }}
