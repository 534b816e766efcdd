-- One row per new record, with its title, type and DOIs normalised, and its keys for matching.
with cleaned as (
    select
        record_key,
        snapshot_id,
        source,
        source_record_id,
        type_codes,
        publication_year,
        with_subtitle(plain_text(title), plain_text(subtitle)) as title,
        list_transform(
            present(other_titles), lambda other: key_of(words_in(marked_title(plain_text(other))))
        ) as other_title_keys,
        valid_dois(doi_texts) as dois,
        valid_dois(host_doi_texts) as host_dois,
        identifier_texts,
        -- Past a hundred, more names tell nothing new about which work this is.
        folded_byline(array_to_string(
            list_transform(authors[:100], lambda entry: if(
                entry.family_name is null, entry.name, concat(entry.family_name, ',', entry.given_name)
            )),
            ';'
        )) as byline,
        words_in(if(is_ascii(venue), lower(venue), folded(venue))) as venue_words,
        number_in(volume) as volume,
        number_in(issue) as issue,
        number_in(pages) as first_page
    from {{ ref('int_new_records') }}
),

marked as (
    select
        *,
        marked_title(without_notes(title)) as marked_title
    from cleaned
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
        list_transform(string_split(coalesce(worded.byline, ''), ';'), lambda name: family_word(name)),
        lambda name: name not in ('al', 'others', 'anonimous')
    ) as family_names,
    ' ' || translate(worded.byline, ',;', '  ') || ' ' as name_words,
    worded.venue_words,
    worded.volume,
    worded.issue,
    worded.first_page
from worded
left join {{ ref('int_record_types') }} as types using (source, type_codes)
