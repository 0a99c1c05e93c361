"""Setting a game up, and the way in and out for spreadsheets and other files."""
