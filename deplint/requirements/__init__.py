"""Checking imports against the requirements that manifests declare."""
