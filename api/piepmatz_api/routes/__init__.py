"""HTTP only: a blueprint for each resource, each route a call to a service."""
