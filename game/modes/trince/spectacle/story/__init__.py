"""The story of a run, which any house rule of the tactics game keeps."""
