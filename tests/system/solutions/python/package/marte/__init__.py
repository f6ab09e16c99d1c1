"""A kata-log rover that is built from other objects, and raises at an obstacle."""
