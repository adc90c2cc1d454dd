"""A designer's layered Photoshop file. Import it late: psd-tools is slow to load."""
