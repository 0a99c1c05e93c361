"""Shapes for maps. These modules load numpy and shapely, so import them where they are used."""
