"""What leaves the console as a file: workbooks, the log, the map and the position."""
