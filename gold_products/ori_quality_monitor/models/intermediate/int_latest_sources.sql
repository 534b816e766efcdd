-- Those of the new points from which today's figures come.
select * exclude (is_latest) from {{ ref('int_sources') }}
where is_latest
