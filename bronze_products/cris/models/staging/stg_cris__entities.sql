{{ config(materialized='view') }}

select *
from ({{ latest_copies(source('cris', 'entities'), 'oai_id', "coalesce(datestamp, '')") }})
where not is_deleted and id is not null
