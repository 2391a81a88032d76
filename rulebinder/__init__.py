"""The generator. This module stays empty of imports, because the browser loads it too."""
