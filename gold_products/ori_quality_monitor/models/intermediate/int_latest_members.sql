{{ config(materialized='view') }}

{{ rows_of(ref('int_members'), ref('int_latest_sources')) }}
