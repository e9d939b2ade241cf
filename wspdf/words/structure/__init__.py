"""What is not an entry: bullets, headings, titles, descriptions and the like."""
