### Words that many screens share.

separator-list = ,{" "}
separator-sentences = {" "}
# Before the last of a list: "a, b and c", "a, b or c".
separator-and = {" "}and{" "}
separator-or = {" "}or{" "}
