"""Files for a test to work on."""


def write_files(folder, files):
    """Write texts or bytes by their paths, and give the folder back."""
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder
