"""Workbooks and Word documents, reduced to lines and tables."""
