site_name: Rulebinder
site_description: An unofficial reference for Conquest and the Age of Heroes card games, with calculators.
docs_dir: content
theme: material
plugins:
  - rulebinder
