"""The print screen, real printers and the USB card scanner."""
