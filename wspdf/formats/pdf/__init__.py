"""Pages as a PDF: their content, the fonts that it uses, and the file round both."""
