{{ config(meta={'latest_only': false}) }}

select
    {{ selection_columns(compared=true) }},
    field,
    label,
    field_order,
    records_matched,
    agreements,
    conflicts,
    percentage
from {{ ref('int_accuracy') }}
where period in ('Last 5 Years', 'All Years')
