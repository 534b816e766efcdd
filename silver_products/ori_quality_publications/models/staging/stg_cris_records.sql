{% set cases = [] %}
{% for field, element, words in [
    ('doi', 'doi', 'a DOI'),
    ('orcid', 'orcid', 'ORCIDs'),
    ('ror', 'ror', 'ROR ids'),
    ('grant_doi', 'grant_doi', 'grant DOIs'),
    ('issn', 'issn', 'an ISSN'),
    ('oa_status', 'access', 'an access right'),
] %}
    {% do cases.append((
        field,
        "list_contains(absent_elements, '" ~ element ~ "')",
        "format || ' has no place for " ~ words ~ ". CERIF 1.2 does.'",
    )) %}
{% endfor %}
{% for field, set_name, oai_set in [
    ('orcid', 'persons', 'persons'), ('ror', 'units', 'orgunits'), ('grant_doi', 'funding', 'funding')
] %}
    {% do cases.append((
        field,
        "list_contains(unresolved_sets, '" ~ set_name ~ "')",
        "'The publications refer to " ~ set_name ~ " that the snapshot lacks. "
        ~ "Ingest the set openaire_cris_" ~ oai_set ~ " together with them.'",
    )) %}
{% endfor %}
{% do cases.append((
    'corresponding_author', 'true', "format || ' does not mark corresponding authors.'"
)) %}

select
    snapshot_id,
    record_number,
    'CRIS' as source,
    record_id as source_record_id,
    list_filter(
        list_concat(urls, list_transform(handles, lambda id: 'https://hdl.handle.net/' || id)),
        lambda url: regexp_matches(url, '^https?://') and not regexp_matches(url, '.https?://')
    )[1] as source_url,
    false as is_query_hit,
    title,
    subtitle,
    year_in(publication_date) as publication_year,
    present([regexp_extract(type, '([^/]*)/?$', 1), nullif(entity, 'Publication')]) as type_codes,
    dois as doi_texts,
    host_dois as host_doi_texts,
    list_concat(
        list_transform(handles, lambda id: 'handle:' || id),
        list_transform(pmids, lambda id: 'pmid:' || id),
        list_transform(pmcids, lambda id: 'pmcid:' || id),
        urls
    ) as identifier_texts,
    issns as issn_texts,
    grant_dois as grant_texts,
    case regexp_extract(access, '([^/]*)/?$', 1)
        when 'c_abf2' then 'open'
        when 'c_f1cf' then 'embargo'
        when 'c_16ec' then 'restricted'
        when 'c_14cb' then 'closed'
        else lower(access)
    end as oa_text,
    list_transform(authors, lambda entry: {{ author_entry(
        name='entry.name',
        family_name='entry.family_name',
        given_name='entry.given_name',
        orcids='entry.orcids',
        ror_ids='entry.ror_ids',
        has_cris_unit='entry.has_unit',
    ) }}) as authors,
    {{ inexpressible(cases) }} as inexpressible_fields
from {{ ref('cris_publications') }}
where {{ is_new_snapshot() }}
