{% macro create_figure_functions() %}
-- One decimal, halves up. In whole numbers, because 0.05 has no exact binary form.
create or replace macro percentage_of(part, whole) as
    ((2000 * part + whole) // nullif(2 * whole, 0))::double / 10;

create or replace macro periods_of(publication_year, point_date) as
    present([
        publication_year::varchar,
        if(year(point_date) - publication_year between 0 and 4, 'Last 5 Years', null),
        'All Years'
    ]);

create or replace macro in_source_order(sources) as
    list_filter(
        ['CRIS', 'OpenAlex', 'OpenAIRE', 'Crossref'], lambda name: list_contains(sources, name)
    );
{% endmacro %}
