{# Records are compared only where they share a key. Hashes keep the joins narrow. #}

{% macro largest_block() %}40{% endmacro %}

{#
    A title's start, its end and its main part, so that one survives a typo or a subtitle left
    off; its three longest words, for words that were moved; and the year with the authors, or
    with the place in a journal, for a title that differs in several places.
#}
{% macro title_blocks() -%}
    list_concat(
        [
            hash(key_of(title_words)[:18]),
            if(
                main_title_words = title_words or length(key_of(main_title_words)) >= 18,
                null,
                hash(key_of(main_title_words)[:18])
            ),
            hash(key_of(title_words)[-18:], 'end'),
            hash(list_reverse_sort(list_transform(
                string_split(title_words, ' '),
                lambda word: (strlen(word) << 32) + (hash(word) >> 32)::bigint
            ))[:3]),
            if(len(family_names) = 0, null, hash(publication_year, list_sort(family_names))),
            if(volume is null or first_page is null, null, hash(publication_year, volume, first_page))
        ],
        list_transform(other_title_keys, lambda other: hash(other[:18]))
    )
{%- endmacro %}

{% macro candidate_keys() -%}
    list_concat(
        list_transform(list_concat(dois, identifiers), lambda id: hash(id)), {{ title_blocks() }}
    )
{%- endmacro %}
