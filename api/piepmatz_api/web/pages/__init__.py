"""The views, a blueprint for each group of pages."""
