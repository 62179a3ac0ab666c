"""Small tools that every other folder may use: errors, output files, progress, text and resources."""
