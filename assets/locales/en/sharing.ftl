### Codes and GIFs.
