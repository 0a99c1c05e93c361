"""The game file: its tables, migrations and backups."""
