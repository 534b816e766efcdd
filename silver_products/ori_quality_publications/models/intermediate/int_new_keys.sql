-- One row per new record, with its title, type and DOIs normalised, and its keys for matching.
with texts as (
    select
        * exclude (title, subtitle, authors),
        plain_text(title) as title,
        plain_text(subtitle) as subtitle,
        -- Past a hundred, more names tell nothing new about which work this is.
        array_to_string(
            list_transform(authors[:100], lambda entry: if(
                entry.family_name is null,
                entry.name,
                concat(entry.family_name, ',', entry.given_name)
            )),
            ';'
        ) as names
    from {{ ref('int_new_records') }}
),

cleaned as (
    select
        record_key,
        snapshot_id,
        source,
        source_record_id,
        type_codes,
        publication_year,
        with_subtitle(title, subtitle) as title,
        -- DuckDB compiles a lambda's patterns again for each batch of rows, unless it is skipped.
        if(
            len(other_titles) > 0,
            present(list_transform(
                other_titles, lambda other: key_of(words_in(marked_title(plain_text(other))))
            )),
            []
        ) as other_title_keys,
        valid_dois(doi_texts) as dois,
        valid_dois(host_doi_texts) as host_dois,
        identifier_texts,
        folded_byline(names) as byline,
        words_in(if(is_ascii(venue), lower(venue), folded(venue))) as venue_words,
        number_in(volume) as volume,
        number_in(issue) as issue,
        number_in(pages) as first_page
    from texts
),

-- A function's argument is computed again for each use of it, so each step has its own select.
bare as (
    select
        *,
        without_notes(title) as bare_title
    from cleaned
),

marked as (
    select
        *,
        marked_title(bare_title) as marked_title
    from bare
),

worded as (
    select
        *,
        words_in(marked_title) as title_words
    from marked
)

select
    worded.record_key,
    worded.snapshot_id,
    worded.source,
    worded.source_record_id,
    worded.title,
    worded.title_words,
    if(
        contains(worded.marked_title, ':'),
        coalesce(words_in(split_part(worded.marked_title, ':', 1)), worded.title_words),
        worded.title_words
    ) as main_title_words,
    worded.other_title_keys,
    worded.publication_year,
    types.publication_type,
    coalesce(types.is_publication, true) as is_publication,
    -- Sources call many a preprint an article, and only its DOI tells.
    if(
        len(worded.dois) = 1 and is_preprint_doi(worded.dois[1]) and worded.source != 'CRIS',
        'paper',
        types.type_family
    ) as type_family,
    coalesce(types.is_container, false) as is_container,
    list_concat(
        list_filter(worded.dois, lambda doi: not is_preprint_doi(doi)),
        list_filter(worded.dois, lambda doi: is_preprint_doi(doi))
    ) as dois,
    worded.host_dois,
    other_identifiers(list_concat(worded.identifier_texts, worded.dois)) as identifiers,
    list_filter(
        list_transform(
            string_split(coalesce(worded.byline, ''), ';'), lambda name: family_word(name)
        ),
        lambda name: name not in ('al', 'others', 'anonimous')
    ) as family_names,
    ' ' || replace(replace(worded.byline, ',', ' '), ';', ' ') || ' ' as name_words,
    worded.venue_words,
    worded.volume,
    worded.issue,
    worded.first_page
from worded
left join {{ ref('int_record_types') }} as types using (source, type_codes)
