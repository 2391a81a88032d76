"""The part of the generator that also runs in Pyodide: standard library, Jinja2 and `rules_py` only."""
