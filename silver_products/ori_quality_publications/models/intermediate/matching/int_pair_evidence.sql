-- One row per blocked pair that may be one work, with a finding for each kind of evidence.
-- A null finding means that either record lacks it. Every finding is the same in both directions.
with paired as (
    select
        pairs.*,
        own.source = other.source as is_same_source,
        abs(own.publication_year - other.publication_year) as years_apart,
        own.volume = other.volume as is_same_volume,
        own.issue = other.issue as is_same_issue,
        own.first_page = other.first_page as is_same_page,
        own.first_page = '1' or other.first_page = '1' as has_page_one,
        own.type_family as own_family,
        other.type_family as other_family,
        own.venue_words as own_venue,
        other.venue_words as other_venue,
        list_contains(own.other_title_keys, key_of(other.title_words))
        or list_contains(other.other_title_keys, key_of(own.title_words)) as is_translation,
        -- Ordered by the titles themselves, so that the records' order cannot matter.
        (strlen(own.title_words), own.title_words) <= (strlen(other.title_words), other.title_words)
            as is_own_shorter,
        if(is_own_shorter, own.title_words, other.title_words) as short_title,
        if(is_own_shorter, other.title_words, own.title_words) as long_title,
        if(is_own_shorter, own.main_title_words, other.main_title_words) as short_main,
        if(is_own_shorter, other.main_title_words, own.main_title_words) as long_main,
        least(len(own.family_names), len(other.family_names)) as fewer_authors,
        greatest(len(own.family_names), len(other.family_names)) as more_authors,
        case
            when own.family_names = other.family_names then len(own.family_names)
            else coalesce(
                nullif(
                    shared_authors(
                        own.family_names, own.name_words, other.family_names, other.name_words
                    ),
                    0
                ),
                least(
                    names_resembling(own.family_names, other.family_names),
                    names_resembling(other.family_names, own.family_names)
                )
            )
        end as shared_authors
    from {{ ref('int_blocked_pairs') }} as pairs
    inner join {{ ref('int_candidates') }} as own using (point_id, record_key)
    inner join {{ ref('int_candidates') }} as other
        on pairs.point_id = other.point_id and pairs.other_key = other.record_key
    where coalesce(abs(own.publication_year - other.publication_year), 0) <= 5
),

-- A column or a yearly report: one source has the title in three years or more.
recurring as (
    select distinct
        point_id,
        title_words
    from (
        select
            point_id,
            title_words
        from {{ ref('int_candidates') }}
        group by point_id, source, title_words
        having bit_count(bit_or(1::bigint << (publication_year % 60))) >= 3
    ) as titles
),

plausible as (
    select
        *,
        key_of(short_title) = key_of(long_title) as is_same_title,
        if(is_same_title, [], words_only_in(short_title, long_title)) as only_in_short,
        if(is_same_title, [], words_only_in(long_title, short_title)) as only_in_long
    from paired
    where
        shared_authors > 0 or fewer_authors = 0 or short_title = long_title
        or (is_same_volume and is_same_page)
),

explained as (
    select
        *,
        len(unexplained(only_in_short, key_of(short_title), only_in_long, key_of(long_title))) as unexplained_in_short,
        len(unexplained(only_in_long, key_of(long_title), only_in_short, key_of(short_title))) as unexplained_in_long,
        len(string_split(short_title, ' ')) as short_length,
        len(string_split(long_title, ' ')) as long_length
    from plausible
)

select
    explained.point_id,
    record_key,
    other_key,
    is_same_source,
    case
        when is_same_title then 'same'
        when is_translation then 'translation'
        when is_about_another(short_title) != is_about_another(long_title) then 'about'
        when are_numbered_apart(numbering_in(only_in_short), numbering_in(only_in_long))
            then 'numbered'
        when unexplained_in_short + unexplained_in_long = 0 then 'spelling'
        when
            list_has_any(only_in_long, ['part', 'deel', 'teil', 'partie'])
            or list_has_any(only_in_long, ['ii', 'iii', 'iv'])
            then 'part'
        when
            long_main != long_title and starts_with(key_of(long_title), key_of(short_title))
            and strlen(short_title) >= strlen(long_main)
            then 'subtitle'
        when
            unexplained_in_short = 0 and long_main != long_title
            and abs(strlen(short_title) - strlen(long_main)) <= 4
            and jaro_similarity(short_title, long_main) > 0.9
            then 'subtitle'
        when list_has_any(only_in_short || only_in_long, ['non', 'not', 'no', 'without', 'niet'])
            then 'many_changed'
        when unexplained_in_short = 0 and unexplained_in_long <= 0.25 * long_length then 'few_added'
        when unexplained_in_short = 0 and contains(key_of(long_title), key_of(short_title))
            then 'contained'
        when unexplained_in_short = 0 then 'many_added'
        when unexplained_in_short + unexplained_in_long <= 0.15 * (short_length + long_length)
            then 'few_changed'
        when short_main = long_main then 'main'
        when unexplained_in_short <= 0.35 * short_length then 'many_changed'
        else 'other'
    end as title,
    -- Bytes, not letters: six Chinese characters say as much as three English words.
    case
        when strlen(short_title) < 60 and is_stock_title(short_title) then 'stock'
        when strlen(short_title) < 16 then 'short'
        when recurring.title_words is not null then 'recurring'
        when strlen(short_title) < 30 then 'brief'
        else 'full'
    end as title_length,
    case
        when fewer_authors = 0 then null
        when shared_authors = 0 then 'none'
        when shared_authors >= 0.75 * more_authors then if(shared_authors > 1, 'same', 'sole')
        when shared_authors >= 0.75 * fewer_authors then 'within'
        when shared_authors >= 0.5 * fewer_authors then 'most'
        else 'few'
    end as authors,
    case
        when years_apart = 0 then 'same'
        when years_apart = 1 then 'next'
        when years_apart = 2 then 'near'
        when years_apart > 2 then 'far'
    end as year,
    case are_venues_alike(own_venue, other_venue)
        when true then 'same'
        when false then 'other'
    end as venue,
    case
        when not is_same_volume then 'other'
        when not is_same_issue then 'other_issue'
        when is_same_volume then 'same'
    end as volume,
    case
        -- Before it is in an issue, and in many journals for good, an article starts on page 1.
        when has_page_one then null
        when is_same_page then 'same'
        when not is_same_page then 'other'
    end as page,
    case
        when own_family = other_family then 'same'
        when own_family is null and other_family is null then null
        when list_has_any([own_family, other_family], ['thesis', 'notice', 'patent'])
            then if(own_family is null or other_family is null, 'unsure', 'apart')
        when 'paper' in (own_family, other_family)
            then if(own_family is null or other_family is null, 'unsure', 'apart')
        when 'book' in (own_family, other_family) and own_family != other_family then 'whole'
        when own_family != other_family then 'other'
    end as type
from explained
left join recurring
    on explained.point_id = recurring.point_id and explained.short_title = recurring.title_words
