"""Builds the bundled maps from Natural Earth. Only a developer runs this; docs/maps.md says how."""
