{% set cases = [] %}
{% for field, element, words in [
    ('doi', 'doi', 'a DOI'),
    ('orcid', 'orcid', 'ORCIDs'),
    ('ror', 'ror', 'ROR ids'),
    ('grant_doi', 'grant_doi', 'grant DOIs'),
    ('issn', 'issn', 'an ISSN'),
    ('oa_status', 'access', 'an access right'),
    ('licence', 'licence', 'a licence'),
    ('abstract', 'abstract', 'an abstract'),
    ('references', 'references', 'references'),
    ('funder', 'funder', 'funders'),
] %}
    {% do cases.append((
        field,
        "list_contains(absent_elements, '" ~ element ~ "')",
        "format || ' has no place for " ~ words ~ ". ' || "
        ~ "if(format = 'This export', 'Add a column for it.', 'CERIF 1.2 does.')",
    )) %}
{% endfor %}
{% for field, set_name, oai_set in [
    ('orcid', 'persons', 'persons'),
    ('ror', 'units', 'orgunits'),
    ('grant_doi', 'funding', 'funding'),
    ('funder', 'projects', 'projects'),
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

with publications as (
    select
        *,
        -- `open` from "Open access", "Gold OA" and info:eu-repo/semantics/openAccess alike.
        regexp_replace(
            regexp_replace(lower(access), '^(https?|info):.*/|[\s.-]', '', 'g'),
            '^(.+?)(openaccess|access|oa)$',
            '\1'
        ) as access_word
    from {{ ref('cris_publications') }}
    where {{ is_new_snapshot() }}
)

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
    other_titles,
    venue,
    publisher,
    language,
    units,
    has_licence,
    has_abstract,
    has_references,
    has_funder,
    volume,
    issue,
    first_page as pages,
    year_in(publication_date) as publication_year,
    -- A URI by its last part, and Pure's "Contribution to journal › Article" or
    -- "PhD Thesis - Research external" by each of theirs.
    present(list_append(
        flatten(list_transform(types, lambda code: if(
            regexp_matches(code, '^(https?:|info:|/)'),
            [regexp_extract(code, '([^/]*)/?$', 1)],
            regexp_split_to_array(nfc_normalize(code), '[›>]| [-–] |[.]$')
        ))),
        nullif(entity, 'Publication')
    )) as type_codes,
    dois as doi_texts,
    host_dois as host_doi_texts,
    list_concat(
        list_transform(handles, lambda id: 'handle:' || id),
        list_transform(pmids, lambda id: 'pmid:' || id),
        list_transform(pmcids, lambda id: 'pmcid:' || id),
        urls
    ) as identifier_texts,
    orcids as orcid_texts,
    ror_ids as ror_texts,
    issns as issn_texts,
    grant_dois as grant_texts,
    case
        when access_word in ('c_abf2', 'oa', 'yes', 'ja', 'true', 'waar', '1', 'openbaar')
            then 'open'
        when access_word in ('c_f1cf', 'embargoed', 'onderembargo') then 'embargo'
        when access_word in ('c_16ec', 'beperkt') then 'restricted'
        when access_word in ('c_14cb', 'no', 'nee', 'false', 'onwaar', '0') then 'closed'
        when access_word in ('gesloten', 'metadataonly') then 'closed'
        when access_word = 'goud' then 'gold'
        when access_word = 'groen' then 'green'
        when access_word = 'hybride' then 'hybrid'
        when access_word = 'diamant' then 'diamond'
        when access_word = 'brons' then 'bronze'
        when access_word not in ('indeterminate', 'onbepaald', 'unknown', 'notset') then access_word
    end as oa_text,
    list_transform(authors, lambda entry: {{ author_entry(
        name='entry.name',
        family_name='entry.family_name',
        given_name='entry.given_name',
        orcids='entry.orcids',
        ror_ids='entry.ror_ids',
        has_cris_unit='entry.has_unit',
        person_id='entry.person_id',
        affiliations='entry.affiliations',
        units='entry.units',
    ) }}) as authors,
    {{ inexpressible(cases) }} as inexpressible_fields
from publications
