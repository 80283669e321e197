"""Fetch the runtime, bundle the page, and serve it."""
