{{ config(materialized='view') }}

select *
from ({{ latest_copies(source('cris', 'publications'), 'id', "coalesce(datestamp, '')") }})
where not is_deleted
