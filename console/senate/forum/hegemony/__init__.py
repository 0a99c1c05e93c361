"""The game of hegemony: cities and regions, land gifts, and weapons that come from lucky rolls."""
