{{ config(meta={'latest_only': false}) }}

select
    {{ selection_columns() }},
    field,
    label,
    field_order,
    filled,
    total,
    percentage
from {{ ref('int_completeness') }}
where period in ('Last 5 Years', 'All Years')
