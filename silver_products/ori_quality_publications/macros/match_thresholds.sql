{# In the points of the seed `match_weights`. One set serves every source and organisation. #}

{% macro points_to_match() %}100{% endmacro %}

{# From here on a pair that is no match is listed as a near miss. #}
{% macro points_to_review() %}70{% endmacro %}

{# From here on two records that match the same third are taken to be one work. #}
{% macro points_to_tolerate() %}85{% endmacro %}

{# How far a match must be ahead of its rival. #}
{% macro points_to_win() %}15{% endmacro %}

{# From 0 to 1, and 0.5 at the threshold. It ranks pairs, and is no probability. #}
{% macro score_of(points) -%}
    round(1 / (1 + exp(({{ points_to_match() }} - {{ points }}) / 15)), 3)
{%- endmacro %}
