"""Licence, abstract, references and funder."""

from tests.support.lakes import pick, staged
from tests.support.records import cerif_record, cris, crossref, element, openaire, openalex


def shares(ours, source):
    fields = ("licence", "abstract", "references", "funder")
    return [ours.completeness(field, source=source)["percentage"] for field in fields]


@staged(
    openalex=[
        openalex(
            locations=[{"license": "cc-by"}],
            abstract_inverted_index={"On": [0]},
            referenced_works=["W1"],
            grants=[{"funder": "F1"}],
        ),
        openalex(
            locations=[{"license": "other-oa"}],
            abstract_inverted_index=None,
            referenced_works=[],
            referenced_works_count=0,
        ),
    ]
)
def test_openalex_and_its_word_for_an_unknown_licence(ours):
    assert shares(ours, "OpenAlex") == [50, 50, 50, 50]


@staged(openalex=[{key: value for key, value in openalex().items() if key != "awards"}])
def test_what_a_download_leaves_out_is_not_applicable(ours):
    assert shares(ours, "OpenAlex") == [0, None, None, None]


@staged(
    cris=[cris("10.5555/a"), cris("10.5555/b", "Dunes")],
    crossref=[
        crossref(
            "10.5555/a",
            license=[{"URL": "u"}],
            abstract="<p>A</p>",
            funder=[{"name": "F"}],
            **{"reference-count": 3},
        ),
        crossref(
            "10.5555/b", "Dunes", license=[], abstract=" ", funder=[], **{"reference-count": 0}
        ),
    ],
)
def test_crossref_counts_references_that_are_deposited_and_not_shown(ours):
    assert shares(ours, "Crossref") == [50, 50, 50, 50]


@staged(
    openaire=[
        openaire(instances=[{"license": "CC BY"}], descriptions=["A"], projects=[{"pids": None}]),
        openaire(instances=[{"license": ""}], descriptions=[""]),
    ]
)
def test_openaire_has_no_references(ours):
    assert shares(ours, "OpenAIRE") == [50, 50, None, 50]


@staged(
    cris=[
        cris(
            xml=element("License", "CC-BY-4.0")
            + element("Abstract", "A")
            + '<References><Publication id="r"/></References><OriginatesFrom><Project '
            'id="paid"/></OriginatesFrom>'
        ),
        cris(
            xml="<Abstract/><OriginatesFrom><Project "
            'id="unpaid"/></OriginatesFrom><PartOf><Publication><Abstract>Of the '
            "book</Abstract></Publication></PartOf>"
        ),
        cerif_record("Project", '<Funded><By><OrgUnit id="f"/></By></Funded>', id="paid"),
        cerif_record("Project", "", id="unpaid"),
    ]
)
def test_cerif_and_its_projects(ours):
    assert shares(ours, "CRIS") == [50, 50, 50, 50]


@staged(cris=[cris(xml='<OriginatesFrom><Project id="p"/></OriginatesFrom>')])
def test_a_funder_cannot_be_measured_without_the_projects(ours):
    assert "openaire_cris_projects" in ours.completeness("funder")["not_applicable_reason"]


@staged(
    cris="Titel;Licentie;Abstract;Financier;Financier;Faculteit\n"
    'Dunes;CC BY;ja;n.v.t.;NWO;"Law, Economics | Science"\nDikes;;nee;;;\n'
)
def test_an_export_may_give_a_value_or_yes_and_no_and_repeat_a_column(ours):
    assert shares(ours, "CRIS") == [50, 50, None, 50]
    assert pick(ours.rows("gold.organisations")[0], "units") == (["Law, Economics", "Science"],)
