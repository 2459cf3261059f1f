### The level editor.
