### The language itself.

# As its own speakers write it.
language-name = English
language-english-name = English
# The ISO 15924 codes of any scripts but Latin, Cyrillic and Greek, such as "Hani Hira Kana". They
# need a font of the system's.
language-scripts = {""}
# The capitals that a pad or a mouse can pick a name from.
language-alphabet = ABCDEFGHIJKLMNOPQRSTUVWXYZ
# The calendar's first column: 1 is Monday, and 7 is Sunday.
language-first-weekday = 1
