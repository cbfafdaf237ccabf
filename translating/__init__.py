"""Keeps the catalogues of translations in step with the source. `make messages` runs it."""
