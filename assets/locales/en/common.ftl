### Words that many screens share.

separator-list = ,{" "}
separator-sentences = {" "}
