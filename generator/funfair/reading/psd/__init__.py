"""A designer's layered Photoshop file. Import its readers late: psd-tools is slow to load."""
