with works as not materialized (
    select * from {{ ref('openalex_works') }}
    where {{ is_new_snapshot() }}
),

-- A download may have selected some fields only.
keys_used as (
    select
        snapshot_id,
        count(has_abstract) > 0 as has_abstract_key,
        count(has_references) > 0 as has_references_key,
        count(has_funder) > 0 as has_funder_key
    from works
    group by all
)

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
    publisher,
    language,
    -- These say that a copy is free to read, under terms that OpenAlex does not know.
    not list_has_all(['other-oa', 'implied-oa', 'unspecified-oa'], licences) as has_licence,
    has_abstract,
    has_references,
    has_funder,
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
        person_id='entry.author_id',
        affiliations='entry.affiliations',
    ) }}) as authors,
    {{ inexpressible([
        ('grant_doi', 'not has_awards_field',
            "'OpenAlex had no grant DOIs before November 2025. Ingest a newer download.'"),
        ('corresponding_author', 'not has_corresponding_field',
            "'OpenAlex had no corresponding authors before 2023. Ingest a newer download.'"),
        ('abstract', 'not has_abstract_key', "'This download leaves abstracts out.'"),
        ('references', 'not has_references_key', "'This download leaves references out.'"),
        ('funder', 'not has_funder_key',
            "'This download leaves funders out. OpenAlex has had them since 2023.'"),
    ]) }} as inexpressible_fields
from works
inner join keys_used using (snapshot_id)
