"""Imports against the requirements that manifests declare."""
