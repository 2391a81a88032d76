"""The files of an imported project, as text by path."""

from rulebinder.battlescribe.translate import Translation
from rulebinder.battlescribe.yaml_text import scalar, yaml_text


def project_files(translation: Translation) -> dict[str, str]:
    """Every file, by its path below the project's folder."""
    game = translation.game
    own = {"game.yaml": yaml_text(game)}
    for number, (name, sheet) in enumerate(translation.sheets.items()):
        if sheet:
            own[f"data/{number:04}-{name}.yaml"] = yaml_text(sheet)
    try:
        from rulebinder.battlescribe.pages import pages
    except ImportError:
        own["index.md"] = f"---\ntitle: {scalar(game['name'])}\n---\n\n:: calculator army\n"
    else:
        own |= pages(translation)
    return {
        "mkdocs.yml": f"site_name: {scalar(game['name'])}\ndocs_dir: content\ntheme: material\nplugins:\n  - rulebinder\n",
        **{f"content/{game['id']}/{path}": text for path, text in own.items()},
    }
