"""What formats other than CERIF give the figures."""

import pytest

from tests.support.lakes import Snapshot, pick, staged
from tests.support.records import ISSN, ORCID_A, OURS, TITLE, openalex

FIELDS = ["doi", "orcid", "ror", "grant_doi", "issn", "oa_status"]


def in_oai(metadata):
    header = "<header><identifier>oai:test:1</identifier></header>"
    return [f"<record>{header}<metadata>{metadata}</metadata></record>"]


MODS = f"""<mods xmlns="http://www.loc.gov/mods/v3">
    <titleInfo type="translated"><title>Zout</title></titleInfo>
    <titleInfo><title>{TITLE}</title></titleInfo>
    <name><namePart type="family">Visser</namePart><namePart type="given">Anna</namePart>
        <role><roleTerm>aut</roleTerm></role><nameIdentifier type="orcid">{ORCID_A}</nameIdentifier>
    </name>
    <name><namePart>Smit, Bo</namePart><role><roleTerm>ths</roleTerm></role></name>
    <genre>info:eu-repo/semantics/article</genre>
    <originInfo><dateIssued>2024</dateIssued></originInfo>
    <accessCondition type="info:eu-repo/semantics/openAccess"/>
    <relatedItem type="host"><identifier type="uri">URN:ISSN:{ISSN}</identifier>
        <identifier type="doi">10.5555/journal</identifier></relatedItem></mods>"""
OPENAIRE = f"""<resource xmlns="http://namespace.openaire.eu/schema/oaire/">
    <titles><title>{TITLE}</title></titles><dates><date dateType="Issued">2024-05</date></dates>
    <creators><creator><creatorName>Visser, Anna</creatorName>
        <nameIdentifier nameIdentifierScheme="ORCID">{ORCID_A}</nameIdentifier>
        <affiliation affiliationIdentifierScheme="ROR" affiliationIdentifier="{OURS}"/>
    </creator></creators>
    <resourceType uri="http://purl.org/coar/resource_type/c_6501"/>
    <rights rightsURI="http://purl.org/coar/access_right/c_f1cf"/>
    <fundingReference><awardNumber awardURI="https://doi.org/10.3030/1"/></fundingReference>
    <relatedIdentifier relatedIdentifierType="DOI" relationType="Cites">
        10.5555/x</relatedIdentifier>
    </resource>"""
DUBLIN_CORE = f"""<dc xmlns="http://www.openarchives.org/OAI/2.0/oai_dc/">
    <title>{TITLE}</title><creator>Visser, A.</creator><type>Article</type>
    <date>2019-01-01T10:00:00Z</date><date>2024</date><relation>https://doi.org/10.5555/x</relation>
    <rights>info:eu-repo/semantics/closedAccess</rights></dc>"""
CSV = (
    f"Titel;Jaar;Soort;Auteurs;DOI;ORCID;Open access\n"
    f"{TITLE};01-05-2024;Contribution to journal › Article;Visser, A.;n.v.t.;{ORCID_A};Ja"
)
RIS = f"TY  - JOUR\nTI  - {TITLE}\nAU  - Visser, A.\nPY  - 2024\nSN  - {ISSN}\nER  - \n"


def case(id, records, percentages):
    mark = staged(Snapshot("cris", records), openalex=[openalex("10.5555/a")])
    return pytest.param(percentages, marks=mark, id=id)


@pytest.mark.parametrize(
    "percentages",
    [
        case("MODS", in_oai(MODS), [0, 100, None, None, 100, 100]),
        case(
            "nl_didl", in_oai(f"<DIDL><Item>{MODS}</Item></DIDL>"), [0, 100, None, None, 100, 100]
        ),
        case("oai_openaire", in_oai(OPENAIRE), [0, 100, 100, 100, 0, 100]),
        case("oai_dc", in_oai(DUBLIN_CORE), [0, None, None, None, None, 100]),
        case("CSV", CSV, [0, 100, None, None, None, 100]),
        case("RIS", RIS, [0, None, None, None, 100, None]),
    ],
)
def test_7_each_format_is_measured_on_what_it_can_express(ours, percentages):
    rows = [ours.completeness(field, type="Journal Article", period="2024") for field in FIELDS]
    assert [row["percentage"] for row in rows] == percentages
    assert ours.proposals("doi") == [("10.5555/a", None)]
    assert ours.agreement("author_list") == (1, 0)


@staged(Snapshot("cris", "title,year\nSalt,2024"))
def test_7_an_export_without_a_doi_column_is_not_0_percent(ours):
    row = ours.completeness("doi")
    assert pick(row, "percentage not_applicable_reason") == (
        None,
        "This export has no place for a DOI. Add a column for it.",
    )
