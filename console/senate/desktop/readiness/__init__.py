"""The "Ready for the day" dialog: what fails at events, checked before the doors open."""
