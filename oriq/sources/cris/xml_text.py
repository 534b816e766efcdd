"""Text out of XML elements."""

from collections.abc import Callable
from functools import cache
from typing import cast

from lxml import etree

Element = etree._Element


def elements_at(element: Element, *paths: str) -> list[Element]:
    """In the order of the paths."""
    # Most paths find nothing, and one search for all of them tells that soonest.
    found = _search(paths)(element)
    if len(found) > 1 and len(paths) > 1:
        return [one for path in paths for one in _search((path,))(element)]
    return found


def texts_at(element: Element, *paths: str) -> list[str]:
    """The distinct, non-empty texts at these paths, with white space folded."""
    texts = []
    for found in elements_at(element, *paths):
        written = "".join(map(str, found.itertext())) if len(found) else found.text or ""
        if text := " ".join(written.split()):
            texts.append(text)
    return list(dict.fromkeys(texts)) if len(texts) > 1 else texts


def text_at(element: Element, *paths: str) -> str | None:
    texts = texts_at(element, *paths)
    return texts[0] if texts else None


def drop_namespaces(element: Element) -> None:
    """Versions of one format differ in their namespace, and hardly in their element names."""
    for descendant in element.iter("{*}*"):
        descendant.tag = descendant.tag.rpartition("}")[2]


@cache
def _search(paths: tuple[str, ...]) -> Callable[[Element], list[Element]]:
    return cast(Callable[[Element], list[Element]], etree.ETXPath(" | ".join(paths), regexp=False))
