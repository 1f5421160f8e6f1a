"""A fighter as a picture and as a sheet, for any screen."""
