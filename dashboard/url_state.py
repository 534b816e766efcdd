"""Choices that live in the URL and hold across tabs."""

from collections.abc import Callable, Sequence

import streamlit as st


def choose(
    name: str,
    label: str,
    options: Sequence[str],
    default: str | None = None,
    caption: Callable[[str], str] = str,
) -> str:
    """A select box whose value is the URL's parameter `name`."""
    key = f"choice_{name}"
    # Streamlit empties the URL at each change of tab, so the choices are kept beside it.
    kept = st.session_state.setdefault("kept_choices", {})
    in_url = st.query_params.get(name)
    wanted = kept.get(name) if in_url is None else in_url
    chosen = next(
        (option for option in options if option.casefold() == (wanted or "").casefold()), None
    )
    if chosen is None:
        chosen = default or options[0]
        if in_url is not None and in_url != kept.get(name):
            st.session_state.setdefault("fallbacks", []).append(
                f"The link asks for {name} “{in_url[:60]}”, which is not available. "
                f"Showing {caption(chosen)}."
            )

    def on_change() -> None:
        st.query_params[name] = kept[name] = st.session_state[key]

    st.session_state[key] = kept[name] = chosen
    st.session_state.setdefault("shown_choices", {})[name] = chosen
    st.selectbox(label, options, key=key, format_func=caption, on_change=on_change)
    return chosen


def write_url() -> None:
    """Once for all choices, because each write is an entry in the browser's history."""
    shown = st.session_state.pop("shown_choices", {})
    if shown != st.query_params.to_dict():
        st.query_params.from_dict(shown)


def take_fallbacks() -> list[str]:
    fallbacks: list[str] = st.session_state.pop("fallbacks", [])
    return fallbacks
