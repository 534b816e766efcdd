{# Records are compared only where they share a key. Hashes keep the joins narrow. #}

{% macro largest_block() %}40{% endmacro %}

{#
    A title's start, its end and its main part, so that one survives a typo or a subtitle left
    off; its three longest words, for words that were moved; and the place in a journal, for a
    translated title.
#}
{% macro title_blocks() -%}
    list_concat(
        list_transform(
            list_concat(
                [
                    key_of(title_words)[:18],
                    key_of(main_title_words)[:18],
                    '$' || key_of(title_words)[-18:],
                    if(volume is not null, concat_ws(' ', publication_year, volume) || ' p' || first_page, null)
                ],
                list_transform(other_title_keys, lambda other: other[:18])
            ),
            lambda block: if(block is null, null, hash(block))
        ),
        [hash(list_reverse_sort(list_transform(
            string_split(title_words, ' '), lambda word: (strlen(word)::ubigint << 32) + (hash(word) >> 32)
        ))[:3])]
    )
{%- endmacro %}

{% macro candidate_keys() -%}
    list_concat(
        list_transform(list_concat(dois, identifiers), lambda id: hash(id)), {{ title_blocks() }}
    )
{%- endmacro %}
