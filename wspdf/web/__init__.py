"""The page that ``wspdf serve`` opens: a front end over the pipeline."""
