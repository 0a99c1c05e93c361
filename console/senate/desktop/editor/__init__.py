"""The map editor's window. What its tools do is in `senate.scenario.editing`."""
