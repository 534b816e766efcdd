"""Charts: Plotly on screen, and SVG on paper."""
