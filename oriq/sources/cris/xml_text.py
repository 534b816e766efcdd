"""Text out of XML elements."""

from lxml import etree

Element = etree._Element


def texts_at(element: Element, *paths: str) -> list[str]:
    """The distinct, non-empty texts at these paths, with white space folded."""
    texts = (
        " ".join("".join(map(str, found.itertext())).split())
        for path in paths
        for found in element.iterfind(path)
    )
    return list(dict.fromkeys(text for text in texts if text))


def text_at(element: Element, *paths: str) -> str | None:
    return next(iter(texts_at(element, *paths)), None)


def drop_namespaces(element: Element) -> None:
    """Versions of one format differ in their namespace, and hardly in their element names."""
    for descendant in element.iter("{*}*"):
        descendant.tag = descendant.tag.rpartition("}")[2]
