"""The Streamlit dashboard. It reads gold tables and nothing else."""
