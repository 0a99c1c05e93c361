"""The senators as a sheet: its columns, its keys, attendance and cast lists."""
